import { CREAM, LILAC, PINK, SAND, SOOT } from "../palette";
import { type MouthKind, Muzzle, Snout } from "./face";
import { At, type Children, Dot, Line, Mirror, Patch, type Place, Tube } from "./pen";
import { Spark } from "./props";

const SHELL =
  "M-52-26Q-60-48-54-68Q-36-64-24-53A58 58 0 0 1 24-53Q36-64 54-68Q60-48 52-26A58 58 0 1 1-52-26Z";

type BombProps = Place & Children & { mouth: MouthKind; fuse?: "lit" | "soggy" };

/** The mascot: a kitten as round as a bomb, with a fuse between its ears. Eyes go in as children. */
export function BombKitten({ mouth, fuse = "lit", children, ...place }: BombProps) {
  const cord = fuse === "lit" ? "M0-64C-2-80 12-76 18-88" : "M0-64C2-92-26-94-27-72";
  return (
    <At {...place}>
      <Tube d={cord} color={SAND} width={4} />
      {fuse === "lit" && <Spark x={21} y={-92} scale={0.9} />}
      <rect x={-12} y={-67} width={24} height={14} rx={3} fill={LILAC} />
      <Patch d={SHELL} fill={SOOT} />
      <Patch d="M56-14A58 58 0 0 1-38 44C14 62 56 30 56-14" opacity={0.35} />
      <Mirror>
        <Patch d="M49-59Q39-56 33-48Q42-43 48-35Q52-48 49-59" fill={PINK} />
      </Mirror>
      <Line d={SHELL} />
      <Line d="M-39-26q7-12 20-17" color={LILAC} width={5} />
      <Dot x={-10} y={-45} r={2.6} fill={LILAC} />
      <Mirror>
        <Line d="m35 19 13-2M33 26l11 3" color={CREAM} width={2.5} />
      </Mirror>
      <At y={2} scale={1.1}>
        <Muzzle />
        <Snout mouth={mouth} />
        {children}
      </At>
    </At>
  );
}
