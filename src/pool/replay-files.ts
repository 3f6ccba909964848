import { gzipSync } from "node:zlib";
import { painterOf } from "../render/registry.ts";
import type { Replay } from "../replay/replay.ts";
import { MOST_REPLAY_BYTES, makeReplay } from "../replay/replay-text.ts";
import { replayPage } from "./replay-page.ts";

export interface ReplayFilesRequest {
  replay: Replay;
  /** Bytes, for all the files together. */
  room: number;
}

export interface ReplayFiles {
  files: { name: string; contentType: string; data: Uint8Array }[];
  /** What had to give for them to fit. */
  notes: string[];
}

const withoutTalk = (replay: Replay): Replay => ({
  ...replay,
  // A remark with no words still says that a computer played the seat.
  turns: replay.turns.map((turn) => ({
    ...turn,
    remarks: Object.fromEntries(Object.keys(turn.remarks).map((seat) => [seat, {}])),
  })),
  letters: [],
});

/** Whole if it fits, then compressed, and as a last resort without the words that no proof needs. */
function record(replay: Replay, stem: string, room: number): ReplayFiles {
  const plain = (data: Buffer): ReplayFiles["files"] => [
    { name: `${stem}.json`, contentType: "application/json", data },
  ];
  const whole = Buffer.from(makeReplay(replay));
  if (whole.length <= room) return { files: plain(whole), notes: [] };
  const data = whole.length <= MOST_REPLAY_BYTES && gzipSync(whole);
  if (data && data.length <= room) {
    return {
      files: [{ name: `${stem}.json.gz`, contentType: "application/gzip", data }],
      notes: ["I compressed the record to fit Discord's limit. Unpack it before you use it."],
    };
  }
  return {
    files: plain(Buffer.from(makeReplay(withoutTalk(replay)))),
    notes: [
      "Its letters and reasons are too long for Discord even when compressed, so I left them out. It still verifies.",
    ],
  };
}

/** A replay's files. Their names come from the match's, which is ours. */
export async function makeReplayFiles({ replay, room }: ReplayFilesRequest): Promise<ReplayFiles> {
  const stem = replay.name.toLowerCase().replaceAll(" ", "-");
  const { files, notes } = record(replay, stem, room);
  if (!painterOf(replay.game).story) return { files, notes };
  const page = await replayPage(replay);
  if (!page.ok) throw new Error(`A match of ${replay.game} could not be made into a page`);
  const data = Buffer.from(page.value);
  if (files.reduce((size, file) => size + file.data.length, data.length) > room) {
    const note =
      "Its page is too large for Discord. `fogbound replay FILE --out replay.html` makes it from the record.";
    return { files, notes: [...notes, note] };
  }
  return { files: [...files, { name: `${stem}.html`, contentType: "text/html", data }], notes };
}
