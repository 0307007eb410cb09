/** The strokes that every picture is made of. They share one ink outline. */
import type { ComponentChildren } from "preact";
import { INK } from "../palette";

const OUTLINE = 4;

export type Children = { children?: ComponentChildren };
export type Place = { x?: number; y?: number; scale?: number; turn?: number; flip?: boolean };

export function Canvas({ box = "0 0 200 200", children }: Children & { box?: string }) {
  return (
    <svg
      viewBox={box}
      width="100%"
      height="100%"
      fill="none"
      stroke={INK}
      stroke-width={OUTLINE}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** Places a part. Its outline stays near the common weight at any scale. */
export function At({ x = 0, y = 0, scale = 1, turn = 0, flip, children }: Place & Children) {
  return (
    <g
      transform={`translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})`}
      stroke-width={scale === 1 ? undefined : OUTLINE / scale ** 0.7}
    >
      {children}
    </g>
  );
}

/** Draws its children, then their reflection across x = 0. */
export function Mirror({ children }: Children) {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** An outlined shape. */
export function Shape({ d, fill, line }: { d: string; fill: string; line?: number }) {
  return <path d={d} fill={fill} stroke-width={line} />;
}

/** Colour with no outline: markings, shadows, highlights. */
export function Patch({ d, fill = INK, opacity }: { d: string; fill?: string; opacity?: number }) {
  return <path d={d} fill={fill} opacity={opacity} stroke="none" />;
}

export function Shade({ d }: { d: string }) {
  return <Patch d={d} opacity={0.14} />;
}

type Stroke = { d: string; color?: string; width?: number };

export function Line({ d, color, width, dash }: Stroke & { dash?: string }) {
  return <path d={d} stroke={color} stroke-width={width} stroke-dasharray={dash} />;
}

/** An outlined thick stroke: a leg, a tail, a handle. */
export function Tube({ d, color, width = 14 }: Stroke) {
  return (
    <>
      <Line d={d} width={width + 2 * OUTLINE} />
      <Line d={d} color={color} width={width} />
    </>
  );
}

type Round = { x?: number; y?: number; r: number; ry?: number; fill?: string };

/** An outlined circle, or an ellipse when `ry` is given. */
export function Ball({ x, y, r, ry = r, fill, line }: Round & { line?: number }) {
  return <ellipse cx={x} cy={y} rx={r} ry={ry} fill={fill} stroke-width={line} />;
}

export function Dot({ x, y, r, ry = r, fill = INK, opacity }: Round & { opacity?: number }) {
  return <ellipse cx={x} cy={y} rx={r} ry={ry} fill={fill} opacity={opacity} stroke="none" />;
}
