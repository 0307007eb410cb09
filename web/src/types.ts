/** Everything that crosses the wire is generated. The few types here are the page's own uses of those. */
import type { SomeRules, TableChanges, TablePlayer } from "./generated/shapes";

export type { Family } from "./generated/cards";
export type * from "./generated/shapes";

/** As a live table shows one, or with only what a replay knows. */
export type Player = Pick<TablePlayer, "name" | "bot" | "avatar"> & Partial<TablePlayer>;

/** Rules as they are chosen, kept and sent. */
export type Deck = SomeRules;

export type Settings = TableChanges;
