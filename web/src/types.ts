/** Everything that crosses the wire is generated. The few types here are the page's own uses of those. */
import type { TableChanges, TablePlayer } from "./generated/shapes";

export type { Family } from "./generated/cards";
export type * from "./generated/shapes";

/** As a live table shows one, or with only what a replay knows. */
export type Player = Pick<TablePlayer, "name" | "bot" | "avatar"> & Partial<TablePlayer>;

export type Settings = TableChanges;
