import { expect, test } from "vitest";
import { z } from "zod";
import { ownerOf } from "../../src/games/territory/position.ts";
import { isKnown, migrate, versionOf } from "../../src/migrations/chain.ts";
import { RECORD_MIGRATIONS } from "../../src/migrations/records.ts";
import { defineFormat, entryFormat, letterFormat, matchFormat, UnreadableRecord } from "../../src/store/records.ts";
import { started } from "../match/table.ts";

const asFormat = (format, data) => JSON.stringify({ format, data });
const withNeutralFour = (state) => ({
  ...state,
  position: { ...state.position, owners: state.position.owners.map((side) => (ownerOf(side) === null ? 4 : side)) },
});

test("a chain runs the steps from a version on, in order", () => {
  const chain = [(text) => `${text}2`, (text) => `${text}3`];
  expect([1, 2, 3].map((version) => migrate(chain, version, "v"))).toEqual(["v23", "v3", "v"]);
  expect([0, 1, 1.5, 3, 4, "1"].map((it) => isKnown(chain, it))).toEqual([false, true, false, true, false, false]);
});

test("raising one kind's version leaves the others' alone", () => {
  const letter = { from: "red", to: "blue", text: "Peace?", at: 0, turn: 1, arrives: 1 };
  expect(JSON.parse(matchFormat.make(started().match)).format).toBeGreaterThan(1);
  expect(letterFormat.parse(asFormat(1, letter))).toEqual(letter);
});

test.each(Object.keys(RECORD_MIGRATIONS))("a newer %s record is neither read nor replaced", (kind) => {
  const format = defineFormat(kind, z.unknown());
  const newer = asFormat(versionOf(RECORD_MIGRATIONS[kind]) + 1, {});
  expect(format.parse(format.make({ a: 1 }))).toEqual({ a: 1 });
  for (const use of [format.parse, format.checkReplaceable]) expect(() => use(newer)).toThrow(/from a newer release/);
});

test("an old record that a migration cannot take is unreadable, and none of it is quoted", () => {
  const read = () => matchFormat.parse(asFormat(1, { seed: "secret", seats: "secret" }));
  expect(read).toThrow(UnreadableRecord);
  expect(read).not.toThrow(/secret/);
});

test("side 4 of a first-format match or opening is read as the neutrals", () => {
  const { match } = started();
  const old = withNeutralFour(match.state);
  expect(old.position.owners.filter((side) => side === 4)).toHaveLength(7);
  expect(matchFormat.parse(asFormat(1, { ...match, state: old }))).toEqual(match);
  expect(entryFormat.parse(asFormat(1, { type: "opening", state: old })).state).toEqual(match.state);
});

test("a first-format seat was attended if its person had played, and no caretaker for them", () => {
  const { match } = started({}, ["ann", "ben", "cat"]);
  const marks = [{ played: true }, { played: true, remark: {} }, { played: false }, { played: true }];
  const seats = match.seats.map((seat, place) => ({ ...seat, ...marks[place] }));
  const read = matchFormat.parse(asFormat(1, { ...match, seats }));
  expect(read.seats.map(({ attended }) => attended)).toEqual([true, undefined, undefined, undefined]);
});

test("a leaver of a third-format match is not given the turns played since, whose orders their export would show", () => {
  const { match } = started({}, ["ann", "ben", "cat"]);
  const { ann, ben, cat } = match.holders;
  const holders = { ann: { ...ann, turns: 5 }, ben: { ...ben, turns: 2, left: true }, cat: { ...cat, left: true } };
  const read = matchFormat.parse(asFormat(3, { ...match, turn: 6, holders }));
  expect(Object.values(read.holders).map(({ held }) => held)).toEqual([[[1, 5]], [[1, 2]], []]);
});

test("a match from before rules were stored gets the given game's, and only a lobby moves to the newest version", () => {
  const { match } = started();
  const { rules, ...state } = match.state;
  const running = matchFormat.parse(asFormat(4, { ...match, rulesVersion: 1, state }));
  expect(running).toMatchObject({ rulesVersion: 1, state: { rules: { players: 4, regions: 15, lastTurn: 25 } } });
  expect(entryFormat.parse(asFormat(2, { type: "opening", state })).state).toEqual(match.state);
  const lobby = matchFormat.parse(asFormat(4, { ...match, rulesVersion: 1, phase: "lobby", state: undefined }));
  expect(lobby.rulesVersion).toBe(2);
});
