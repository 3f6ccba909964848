import { defineCommand, reply } from "../src/discord/command.ts";
import { BRAND_COLOUR } from "../src/discord/lobby-card.ts";

const LINES = [
  "**Start:** `/match new` in a channel. Friends press Join, the host presses Start, and computers take the open seats.",
  "**Each turn** I DM you your map. Give orders with `/move`, `/deploy`, `/develop`, `/spy` and `/trade`, or type several with `/order`. `/orders` edits them, and `/ready` says that you are done.",
  "**Talk** with `/send`, and read with `/inbox`.",
  "**Look** with `/map`, `/match status`, `/match list` and `/rules`. Only you see my answers.",
];

export const help = defineCommand({
  name: "help",
  description: "What you can do now",
  options: {},
  run: async () => reply({ embeds: [{ title: "Fogbound", description: LINES.join("\n"), color: BRAND_COLOUR }] }),
});
