import { expect, test } from "@playwright/test";
import { afterSlide, afterTap, gridOf, pathOfStart } from "../src/games/bog/paths";
import { linesOf } from "../src/games/tiles/breaking";
import { describeChapters } from "../src/options/chapters";
import { Refusal } from "../src/protocol/refusal";
import { patched } from "../src/protocol/view";
import { newsOfHost } from "../src/screens/host-notice";
import { Outbox } from "../src/session/outbox";

const grid = (rows, options) =>
  gridOf(
    rows.split(" ").map((row) => Array.from(row, (face) => face.replace("q", "qu"))),
    options,
  );

test("a patch adds, removes and replaces, and leaves the old document alone", () => {
  const old = { list: [1, 2], "a/b": { "~": 1, gone: 0 }, kept: {} };
  const before = structuredClone(old);
  const now = patched(old, [
    { op: "add", path: "/list/-", value: 4 },
    { op: "add", path: "/list/2", value: 3 },
    { op: "remove", path: "/list/0" },
    { op: "replace", path: "/a~1b/~0", value: null },
    { op: "remove", path: "/a~1b/gone" },
  ]);
  expect(now).toEqual({ list: [2, 3, 4], "a/b": { "~": null }, kept: {} });
  expect(now.kept).toBe(old.kept);
  expect(old).toEqual(before);
  for (const path of ["/list/2", "/list/x", "/nothing/here"])
    expect(() => patched(old, [{ op: "remove", path }])).toThrow(path);
});

test("the cubes that light up follow the room's options", () => {
  const rows = "acdt creo vbio qtwl";
  expect(pathOfStart(grid(rows), "DEED")).toEqual([2, 6]);
  expect(pathOfStart(grid(rows, { reuse: "apart" }), "dedd")).toEqual([2, 6, 2]);
  expect(pathOfStart(grid(rows, { reuse: "any" }), "deed")).toEqual([2, 6, 6, 2]);
  expect(pathOfStart(grid(rows), "q")).toEqual([12]);
  expect(pathOfStart(grid(rows), "qut")).toEqual([12, 13]);
  expect(pathOfStart(grid(rows), "qt")).toEqual([]);
  expect(pathOfStart(grid(rows, { bare_q: true }), "qt")).toEqual([12, 13]);
  expect(pathOfStart(grid(rows), "tc")).toEqual([3]);
  expect(pathOfStart(grid("aaaaa ".repeat(5).trim()), "a".repeat(12) + "b")).toHaveLength(12);
});

test("a tap or a slide goes on, goes back, or starts again", () => {
  const cubes = grid("acdt creo vbio atwl");
  expect([2, 5, 0, 15].map((cell) => afterTap(cubes, [0, 1, 5], cell))).toEqual([[0, 1, 5, 2], [0, 1], [0], [15]]);
  expect([2, 1, 0, 15].map((cell) => afterSlide(cubes, [0, 1, 5], cell))).toEqual([
    [0, 1, 5, 2],
    [0, 1],
    [0, 1, 5],
    [0, 1, 5],
  ]);
});

test("a long Latin word can break between syllables near its middle", () => {
  const words = ["perīculōsōrum", "patribus", "antīquōrum", "pulchrior", "rēgis", "amātus est"];
  expect(words.map((word) => linesOf(word).join("|"))).toEqual([
    "perīcu-|lōsōrum",
    "patri-|bus",
    "antī-|quōrum",
    "pul-|chrior",
    "rēgis",
    "amātus|est",
  ]);
});

test("chapters are named in a few words, which never claim one that is left out", () => {
  const wordings = [
    [undefined, undefined],
    [[], undefined],
    [["3"], "chapter 3"],
    [["3", "4"], "chapters 3 and 4"],
    [["1", "2", "3"], "chapters 1 to 3"],
    [["1", "2", "8"], "chapters 1, 2 and 8"],
    [["1", "2", "4", "5", "6"], "5 chapters from 1 to 6"],
    [["Animals", "Food"], "chapters Animals and Food"],
  ];
  for (const [chapters, wording] of wordings) expect(describeChapters(chapters)).toBe(wording);
});

test("a move is kept and sent again under its key while the server cannot save", async () => {
  const sent = [];
  const notices = [];
  const sender = {
    isOnline: true,
    view: { code: "HRMC", round: 1, phase: "playing", you: 0, results: [], state: {} },
    request: async (request) => {
      if (sent.push(request) === 1) throw new Refusal("storage_failed", "");
      return { points: 1 };
    },
  };
  const outbox = new Outbox(
    sender,
    () => undefined,
    (text) => notices.push(text),
  );
  outbox.add({ type: "word", word: "vat" });
  outbox.add({ type: "word", word: "tool" });
  await expect.poll(() => outbox.answers.length).toBe(2);
  expect(sent.map(({ action }) => action.word)).toEqual(["vat", "vat", "tool"]);
  expect(sent.map(({ key }) => key === sent[0].key)).toEqual([true, true, false]);
  expect(notices).toEqual([expect.stringContaining("cannot save")]);
});

test("a host who was away, and their stand-in, are told who has the room", () => {
  const seenBy = (viewer, states) =>
    states
      .map(([host_name, away_host]) => ({ hosting: host_name === viewer, host_name, away_host }))
      .flatMap((view, at, views) => (at > 0 && newsOfHost(view, views[at - 1])) || []);
  const absence = [
    ["Ada", null],
    ["Ben", "Ada"],
    ["Ben", "Ada"],
  ];
  expect(seenBy("Ada", [...absence, ["Ada", null]])).toEqual(["You are the host again."]);
  expect(seenBy("Cy", [...absence, ["Ada", null]])).toEqual([]);
  expect(seenBy("Ben", [...absence, ["Ada", null]])).toEqual([
    "You are the host until Ada is back.",
    "Ada is back, and is the host again.",
  ]);
  expect(seenBy("Ben", [...absence, ["Ben", null]]).at(-1)).toBe("You are now the host.");
});
