import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { button, rowsOf } from "../src/discord/controls.ts";
import { type Answer, type Call, defineCommand, reply, update } from "../src/discord/interactions/command.ts";
import { FILES_LIMIT, type Upload } from "../src/discord/message.ts";
import { counted } from "../src/discord/text/phrases.ts";
import { LETTER_LIFE } from "../src/match/limits.ts";
import { DAY } from "../src/time/units.ts";

const summary = reply({
  content: [
    "**Your data**",
    "If you play, I store your Discord id, your name, your settings, your ratings, your record against computers and what they remember of you, your entries in queues and leagues, and your seats, orders and letters. Whoever runs this bot can read them.",
    `Letters are deleted ${LETTER_LIFE / DAY} days after their match ends. The rest stays until you delete it.`,
  ].join("\n"),
  rows: rowsOf([button("Export my data", "export-data", "primary"), button("Delete my data…", "ask-to-erase")]),
});

export async function exportFile(data: object): Promise<Upload> {
  const json = Buffer.from(JSON.stringify(data, null, 2));
  return json.length <= FILES_LIMIT
    ? { name: "fogbound-data.json", contentType: "application/json", data: json }
    : { name: "fogbound-data.json.gz", contentType: "application/gzip", data: await promisify(gzip)(json) };
}

async function exportData({ service, person }: Call): Promise<Answer> {
  return reply({
    content: "Here is your data. It holds your letters and your side of any running match, so keep it to yourself.",
    files: [await exportFile(await service.privacy.exportOf(person.id))],
  });
}

async function askToErase({ service, person }: Call): Promise<Answer> {
  const { length } = await service.read.matchesOf(person.id);
  return update({
    content: [
      "**Delete your data?** This can't be undone.",
      ...(length > 0
        ? [
            `- You give up ${counted(length, "seat", "seats")}. In a match that has started, a caretaker plays on and you can't return.`,
          ]
        : []),
      "- Your id, name, settings, ratings and inbox are deleted, and the letters that you wrote are erased from others' inboxes.",
      "- Your record against computers is deleted, with what they remember of you.",
      "- You leave every queue and league. Your points in a league stay, without your name.",
      "- Any exhibition that you started is cancelled.",
      "- Your seats' orders stay, without your name, so that the others' matches stay whole.",
      "- Messages that I have already posted in Discord stay there.",
    ].join("\n"),
    rows: rowsOf([button("Delete for good", "erase-data", "danger"), button("Keep my data", "keep-data")]),
  });
}

async function eraseData({ service, person }: Call): Promise<Answer> {
  const unreadable = await service.privacy.erase(person.id);
  if (unreadable > 0) {
    return update({
      content: `Your data is deleted, except in ${counted(unreadable, "match", "matches")} that I can't read just now. Tell whoever runs this bot, and run /privacy again once that is mended.`,
    });
  }
  return update({ content: "Your data is deleted. If you join another match, I start afresh." });
}

export const privacy = defineCommand({
  name: "privacy",
  description: "See what is stored about you, and export or delete it",
  options: {
    action: {
      description: "Export sends you a file. Delete asks first.",
      choices: ["export", "delete"].map((name) => ({ name, value: name })),
    },
  },
  async run(call, { action }) {
    if (action === "export") return exportData(call);
    return action === "delete" ? askToErase(call) : summary;
  },
  controls: {
    "export-data": exportData,
    "ask-to-erase": askToErase,
    "erase-data": eraseData,
    "keep-data": async () => update({ content: "Nothing was deleted." }),
  },
});
