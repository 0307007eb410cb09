/** What the characters wear on their eyes, drawn to go inside a `Head`. */
import { CREAM, INK, LILAC, MUSTARD, SOOT, TOMATO } from "../palette";
import { BoredEye, RoundEye, ShutEyes } from "./face";
import { At, Ball, Line, Mirror, Patch, Shape } from "./pen";

export function ButtonPatch() {
  return (
    <>
      <Line d="M-47 8 30-30" width={3} />
      <Ball x={-21} y={-2} r={13} fill={TOMATO} line={3} />
      <Line d="m-25-6 8 8m0-8-8 8" color={CREAM} width={2.5} />
      <At x={21} y={-2}>
        <RoundEye x={-2} />
      </At>
    </>
  );
}

export function DivaEyes() {
  return (
    <>
      <Mirror>
        <Patch d="M11-2C11-15 32-15 32-2Q21 9 11-2" fill={LILAC} />
        <Line d="m31-1 7-1M28 3l5 4M22 4l2 6" width={2.5} />
      </Mirror>
      <ShutEyes mood="calm" />
    </>
  );
}

export function Monocle() {
  return (
    <>
      <At x={-21} y={-2}>
        <BoredEye white={MUSTARD} />
      </At>
      <At x={21} y={-2}>
        <Ball r={16} fill={MUSTARD} line={3} />
        <RoundEye pupil={5.5} />
      </At>
      <Line d="M36 4q14 24-8 46" color={MUSTARD} width={2.5} dash="1 4" />
      <Mirror>
        <Shape d="M0 18C8 12 14 24 25 15C24 29 8 30 0 21Z" fill={INK} line={2} />
      </Mirror>
    </>
  );
}

export function BanditMask() {
  return (
    <Shape
      d="M-48-13Q-24-25 0-14Q24-25 48-13V4Q26 19 8 7Q0 2-8 7Q-26 19-48 4ZM-48-6l-12-14-4 10Zl-16 6 6 7Z"
      fill={SOOT}
      line={3}
    />
  );
}

export function Shades() {
  return (
    <>
      <Mirror>
        <Shape d="M4-11H40C40 16 6 17 4-11ZM0-8H46" fill={INK} />
      </Mirror>
      <Line d="m-29 0 7-7m-1 10 9-9M15 0l7-7m-1 10 9-9" color={MUSTARD} width={2.5} />
    </>
  );
}
