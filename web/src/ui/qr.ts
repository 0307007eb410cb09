import { encode } from "uqr";
import type { QrDrawing } from "../types";

/** As a server draws one. */
export function qrDrawing(text: string): QrDrawing {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
