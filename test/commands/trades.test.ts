import { afterAll, expect, test } from "vitest";
import { MAX_OFFERS } from "../../src/games/territory/limits.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf, said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

async function table(options) {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], options);
  async function offer(terms) {
    const text = await said(ann.command(channel, "trade", { with: "blue", give: "1 gold", get: "1 iron", ...terms }));
    await club.quiet();
    return text;
  }
  async function answer(notice, label) {
    const { message } = await ben.press(notice, label);
    expect(message.channel_id).toBe(ben.dm.id);
    return textOf(message);
  }
  return { ann, ben, channel, offer, answer, notice: () => structuredClone(club.last(ben.dm)) };
}

test.each(["live", "turn", "public", "none"])("with %s press, an offer and its answer go at once", async (press) => {
  const { ann, ben, channel, offer, answer, notice } = await table({ press });
  await offer();
  expect(notice().content).toContain("you give **1 iron** and get **1 gold**");
  await answer(notice(), "Accept");
  await club.quiet();
  expect(club.last(ann.dm).content).toContain("accepted your trade");
  expect(await draftOf(club, channel, ben)).toEqual(["trade red 1 iron for 1 gold"]);
});

test("an offer is answered once, and one that was replaced not at all", async () => {
  const { ann, ben, channel, offer, answer, notice } = await table();
  await offer();
  const first = notice();
  await offer({ with: "Ben", give: "2 gold" });
  const second = notice();
  expect(await answer(first, "Accept")).toContain("no longer stands");
  await answer(second, "Decline");
  expect(await answer(second, "Accept")).toContain("already declined");
  await club.quiet();
  expect(club.last(ann.dm).content).toContain("declined your trade");
  expect(await draftOf(club, channel, ben)).toEqual([]);
});

test("a declined offer's message no longer says that the trade happens", async () => {
  const { offer, answer, notice } = await table();
  await offer();
  expect(textOf(notice())).toContain("It happens at the end");
  expect(await answer(notice(), "Decline")).not.toContain("It happens at the end");
});

test("only the first offer unlocks the partner's ready, and offers are limited", async () => {
  const { ben, channel, offer } = await table();
  for (let number = 1; number <= MAX_OFFERS; number++) {
    await ben.command(channel, "ready");
    await offer({ get: `${number} food` });
    expect((await club.snapshot(channel, ben)).ready).toBe(number > 1);
  }
  expect(await offer()).toContain(`${MAX_OFFERS} offers`);
});

test("a computer answers an offer within the turn", async () => {
  const { ann, offer } = await table();
  await offer({ with: "green", get: "nothing" });
  expect(textOf(club.last(ann.dm))).toContain("accepted your trade");
  await offer({ with: "yellow", give: "nothing", get: "3 gold" });
  expect(textOf(club.last(ann.dm))).toContain("declined your trade");
});

test("a wrong trade names its cause, and reaches nobody", async () => {
  const { offer, notice } = await table();
  expect(await offer({ give: "3" })).toContain("What you give");
  expect(await offer({ get: "2 wood" })).toContain("What you get");
  for (const terms of [{ with: "red" }, { with: "purple" }, { give: "900 gold" }]) {
    expect(await offer(terms)).not.toContain("Offered");
  }
  expect(labelsOf(notice())).not.toContain("Accept");
});
