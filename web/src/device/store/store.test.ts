import { beforeEach, expect, test, vi } from "vitest";
import released from "./released.json";

/** The page's modules as a new visit loads them. */
async function visit() {
  vi.resetModules();
  return { ...(await import(".")), ...(await import("./progressFile")), ...(await import("./deviceFile")) };
}

function file(contents: unknown): Blob {
  return new Blob([JSON.stringify(contents)]);
}

const { ladder, puzzles } = released;
const exported = { format: "gatitos-progress", version: 1, ladder, puzzles, games: [released.games[1]] };

function keepAsReleased() {
  for (const [name, value] of Object.entries(released))
    localStorage.setItem(`gatitos.${name}`, JSON.stringify(value));
}

beforeEach(() => localStorage.clear());

test("what the release kept opens whole", async () => {
  keepAsReleased();
  const { kept } = await visit();
  for (const name of ["language", "profile", "hosting", "ladder", "puzzles", "games", "tournaments"] as const)
    expect(kept[name].value).toEqual(released[name]);
  expect(kept.quick.value).toEqual({
    bots: 3,
    level: "hard",
    rules: { edition: "modern", expansions: ["imploding"] },
  });
  expect(kept.decks.value).toEqual([released.hosting.rules]);
  expect(kept.seats.value).toMatchObject({
    CDFHJ: { tokens: ["a"], tableMode: "practice", withOthers: false, since: 1798000000000 },
    KMNPR: { tokens: ["b"], tableMode: "friends", withOthers: true, rivals: ["Ana"] },
    TWXY3: { tokens: ["c"], tableMode: "puzzle", solo: "2026-12-26" },
    34679: { tokens: ["d"], tableMode: "ladder" },
  });
});

test("migrating twice, as two tabs may, changes nothing more", async () => {
  keepAsReleased();
  await visit();
  const once = { ...localStorage };
  localStorage.removeItem("gatitos.version");
  await visit();
  expect({ ...localStorage }).toEqual(once);
  expect(once["gatitos.version"]).toBe("3");
});

test("a progress file is added to what the device has, and holds no table's code", async () => {
  const { kept, importProgress, exportProgress } = await visit();
  kept.ladder.value = { first_steps: { met: false }, nope: { met: true } };
  expect(await importProgress(file(exported))).toEqual({ rungs: 1, puzzles: 1, games: 1, decks: 0 });
  await importProgress(file(exported));
  expect(kept.ladder.value).toEqual({ first_steps: { met: true }, nope: { met: true } });
  expect(kept.games.value).toEqual([{ ...released.games[1], code: "" }]);
  expect(JSON.parse(await exportProgress().text())).toMatchObject({ version: 1, puzzles });
});

test("a name and an avatar are exported, and replace only a name that was never given", async () => {
  const { kept, importProgress, exportProgress } = await visit();
  kept.profile.value = { name: "Ana", avatar: 7 };
  const saved = await exportProgress().text();
  for (const [name, after] of [
    ["Luis", { name: "Luis", avatar: 2 }],
    ["", { name: "Ana", avatar: 7 }],
  ] as const) {
    kept.profile.value = { name, avatar: 2 };
    await importProgress(new Blob([saved]));
    expect(kept.profile.value).toEqual(after);
  }
});

test("decks are exported, and one that is brought twice is kept once", async () => {
  const { kept, importProgress, exportProgress } = await visit();
  const recipe = { name: "Ours", players: [2, 3], deal: 1, cards: { kitten: [1, 2], skip: 9 } };
  kept.decks.value = [{ edition: "modern", recipe }];
  const saved = await exportProgress().text();
  kept.decks.value = [{ recipe, edition: "modern" }, { deal: 3 }];
  await importProgress(new Blob([saved]));
  expect(kept.decks.value).toEqual([{ edition: "modern", recipe }, { deal: 3 }]);
  kept.decks.value = [];
  await importProgress(new Blob([saved]));
  expect(kept.decks.value).toEqual([{ edition: "modern", recipe }]);
});

test.each([
  [{ decks: [{ recipe: { name: {} } }] }, "damaged", "decks"],
  [{ format: "other" }, "foreign", ""],
  [{ version: 2 }, "newer", ""],
  [{ version: "1" }, "damaged", "version"],
  [{ ladder: [] }, "damaged", "ladder"],
  [{ ladder: JSON.parse('{"__proto__": {"met": true}}') }, "damaged", "ladder"],
  [{ puzzles: { yesterday: puzzles["2026-12-25"] } }, "damaged", "puzzles"],
  [{ games: [released.games[0]] }, "damaged", "games"],
  [{ games: [{ ...released.games[1], date: 1e300 }] }, "damaged", "games"],
])("a file with %j is refused, and nothing changes", async (change, problem, part) => {
  const { kept, importProgress } = await visit();
  await expect(importProgress(file({ ...exported, ...change }))).rejects.toMatchObject({ problem, part });
  expect([kept.ladder.value, kept.games.value]).toEqual([{}, []]);
});

test("a device's file carries its seats, and leaves the new device's own choices alone", async () => {
  keepAsReleased();
  const moved = await (await visit()).exportDevice();
  localStorage.clear();
  const { kept, readTransfer, importDevice } = await visit();
  kept.language.value = "en";
  const transfer = await readTransfer(moved);
  if (!transfer) throw new Error("refused");
  await importDevice(transfer);
  expect([kept.language.value, kept.profile.value.name]).toEqual(["en", "Iñaki"]);
  expect(Object.keys(kept.seats.value).sort()).toEqual(Object.keys(released.seats).sort());
  expect(kept.games.value).toEqual(released.games);
});
