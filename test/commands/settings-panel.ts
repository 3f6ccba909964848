import { said } from "./scene.ts";

/** A lobby, and its host's taps on Settings. Each begins from a panel of its own. */
export async function lobbyOf(club, people, options = {}, channel = club.channel()) {
  const [host, ...guests] = people;
  await host.command(channel, "match new", { bots: "scripted", ...options });
  for (const guest of guests) await guest.command(channel, "match join");
  await club.quiet();
  async function card() {
    await club.quiet();
    return club.posts(channel).findLast(({ embeds }) => embeds.at(-1)?.footer?.text.includes("SHA-256"));
  }
  const panel = async () => (await host.press(await card(), "Settings")).message;
  const page = async (name) => (await host.choose(await panel(), "Change a term", [name])).message;
  return {
    ...{ people, host, channel, card, panel, page },
    record: () => club.record(channel),
    preset: async (label) => said(host.press(await panel(), label)),
    async set(name, value) {
      const message = await page(name);
      const menus = message.components.flatMap(({ components }) => components);
      const menu = menus.find(({ options }) => options?.some((option) => option.value === String(value)));
      return said(host.choose(message, menu.custom_id, [String(value)]));
    },
  };
}

/** "red:Ann blue green:Ben". */
export const seatsIn = async (club, channel) =>
  (await club.record(channel)).seats.map(({ id, person }) => (person ? `${id}:${person.name}` : id)).join(" ");
