/** Where each chair stands round the cloth. */

export interface Place {
  side: "top" | "left" | "right" | "bottom";
  /** The chair's middle, in hundredths of the board's width. The stylesheet places those at the two ends. */
  across?: number;
  /** At an end with two chairs, which of them. */
  half?: "upper" | "lower";
}

/** By the number of players: the chairs along the bottom, at each end, and along the top. */
const CHAIRS: Record<number, [number, number, number]> = {
  2: [1, 0, 1],
  3: [1, 0, 2],
  4: [1, 1, 1],
  5: [1, 1, 2],
  6: [1, 2, 1],
  7: [1, 2, 2],
  8: [3, 1, 3],
  9: [3, 2, 2],
  10: [3, 2, 3],
};
const ALONG = [[], [50], [35, 65], [29.5, 50, 70.5]];
const HALVES: Place["half"][][] = [[], [undefined], ["lower", "upper"]];

/** Clockwise, from the middle of the bottom. */
export function placesFor(players: number): Place[] {
  const [bottom, end, top] = CHAIRS[players];
  const near = ALONG[bottom].map((across): Place => ({ side: "bottom", across })).reverse();
  const middle = (bottom - 1) / 2;
  return [
    ...near.slice(middle),
    ...HALVES[end].map((half): Place => ({ side: "left", half })),
    ...ALONG[top].map((across): Place => ({ side: "top", across })),
    ...HALVES[end].map((half): Place => ({ side: "right", half })).reverse(),
    ...near.slice(0, middle),
  ];
}
