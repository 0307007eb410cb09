// @vitest-environment node
import { deflateSync } from "node:zlib";
import { base32nopad } from "@scure/base";
import { expect, test, vi } from "vitest";
import { changed, changedParts, draftOf, recipeOf, resized, stepped } from "./draft";
import { codeOf, deckIn } from "./link";

vi.mock("../../router", () => ({}));
vi.mock("../../client/api", () => ({
  RefusedError: class extends Error {
    constructor(refusal: { code: string }) {
      super(refusal.code);
    }
  },
}));

const recipe = {
  players: [2, 4],
  deal: 1,
  cards: { defuse: [2, 3, 4], skip: 4, feed: [0, 3, 3], kitten: [1, 2, 3] },
};

test("a change at one size leaves the others as they were, zeros too", () => {
  const draft = changed(draftOf(recipe), "skip", (count) => count + 1, 3);
  expect(recipeOf(draft)).toEqual({ ...recipe, cards: { ...recipe.cards, skip: [4, 5, 4] } });
  expect(changedParts(draftOf(recipe), draft)).toEqual(["skip"]);
});

test("a card that is at no size leaves the recipe", () => {
  expect(recipeOf(changed(draftOf(recipe), "feed", () => 0)).cards).not.toHaveProperty("feed");
});

test("one fewer and then one more changes nothing, where a size had none", () => {
  const by = (step: number) => (count: number) => stepped("feed", count, step);
  const fewer = changed(draftOf(recipe), "feed", by(-1));
  expect(recipeOf(fewer).cards.feed).toEqual([0, 2, 2]);
  expect(recipeOf(changed(fewer, "feed", by(1)))).toEqual(recipe);
});

test("a new size has a kitten and a Defuse for its new player", () => {
  const wider = resized(resized(draftOf(recipe), 3, 4), 2, 6);
  expect(recipeOf(wider).cards).toMatchObject({ defuse: [2, 3, 4, 5, 6], kitten: [1, 2, 3, 4, 5], skip: 4 });
});

test("Barking Kittens come and go as a pair", () => {
  expect([stepped("barking", 0, 1), stepped("barking", 2, 1), stepped("barking", 2, -1)]).toEqual([2, 2, 0]);
});

test("a link carries the whole deck, and no extra Defuses", async () => {
  const deck = { five_different: true, recipe: { ...recipe, name: "Ñu 🐈 <b>" } };
  const code = await codeOf({ ...deck, extra_defuses: [1, 0] });
  expect(code).toMatch(/^1z[a-z2-7]+0$/);
  expect(await deckIn(`${code}andthenmorewords`)).toEqual(deck);
});

test("a link with any one letter changed or lost is damaged, or is the same deck", async () => {
  const code = await codeOf({ recipe });
  for (let place = 2; place < code.length - 1; place++) {
    for (const other of [code[place] === "a" ? "b" : "a", ""]) {
      const spoilt = code.slice(0, place) + other + code.slice(place + 1);
      const outcome = await deckIn(spoilt).catch((failure) => failure.message);
      expect([{ recipe }, "link_damaged"]).toContainEqual(outcome);
    }
  }
});

test.each([
  ["", "link_damaged"],
  ["2zabc0", "link_newer"],
  [`1z${"a".repeat(9000)}0`, "link_too_large"],
  [`1z${base32nopad.encode(deflateSync(" ".repeat(1e6))).toLowerCase()}0`, "link_too_large"],
])("a bad link is refused by its cause (%#)", async (code, cause) => {
  await expect(deckIn(code)).rejects.toThrow(cause);
});
