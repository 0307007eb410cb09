/** Cards that get round the top of the pile. */
import { CREAM, GINGER, MUSTARD, PINK, RUST, SAND, SKY, SMOKE, SOOT, TEAL, TOMATO } from "../palette";
import { COATS, Head, Pads, Paw } from "../parts/cat";
import { BoredEyes, RoundEyes, Shades } from "../parts/face";
import { At, Ball, Line, Patch, Shape, Tube } from "../parts/pen";
import { Floor, PlayingCard, Puff, Spark } from "../parts/props";

export function Skip() {
  return (
    <>
      <Floor x={116} y={190} r={36} />
      <Line d="M8 96h20M14 114h24M6 132h18" />
      <Ball x={128} y={178} r={13} fill={SOOT} />
      <Line d="M137 168q5-6 12-3" width={3} />
      <Spark x={154} y={166} scale={0.45} />
      <At x={100} y={142} turn={-14}>
        <Ball x={-38} y={16} r={9} fill={MUSTARD} />
        <Ball x={40} y={16} r={9} fill={MUSTARD} />
        <Tube d="M-68-8q6 9 18 9H52q12 0 18-9" color={TOMATO} width={7} />
        <Tube d="M-30-46C-58-46-40-82-60-88" color={GINGER} width={11} />
        <Shape d="M-40-8C-48-44-28-66 4-66H34Q44-36 38-8H20l-3-18q-18 6-34 0l-4 18Z" fill={GINGER} />
        <Patch d="m-30-55 14 16-4-22ZM-39-40l15 6-11-14Z" fill={RUST} />
        <Paw x={-31} y={-13} />
        <Paw x={29} y={-13} />
      </At>
      <Head x={124} y={66} scale={0.95} turn={4} coat={COATS.ginger} mouth="smirk">
        <Shades />
      </Head>
    </>
  );
}

export function Reverse() {
  const body = "M142 130V82C142 14 48 14 48 82v56";
  return (
    <>
      <Shape d="M12 134h72l-36 52Z" fill={SMOKE} />
      <Tube d={body} color={SMOKE} width={32} />
      <Patch d="M32 137h32v22H32Z" fill={SMOKE} />
      <Line d={body} color={SOOT} width={32} dash="0" />
      <Line d={body} color={SMOKE} width={32} />
      <Patch
        d="m32 118 19-5-19-5ZM32 94l19-4-19-6ZM35 62l20 2-16-11ZM54 32l13 15-5-21ZM90 15l5 20 5-20ZM128 26l-5 21 13-15ZM151 53l-16 11 20-2Z"
        fill={SOOT}
      />
      <Tube d="m122 160-6 20M162 160l6 20" color={SMOKE} width={12} />
      <Paw x={115} y={182} />
      <Paw x={169} y={182} />
      <Head x={142} y={132} scale={0.88} turn={-8} coat={COATS.grey} mouth="gasp">
        <RoundEyes x={-5} y={2} pupil={5} />
      </Head>
    </>
  );
}

const PILE = [
  [46, SKY],
  [50, CREAM],
  [44, PINK],
  [52, CREAM],
  [47, TEAL],
  [43, CREAM],
] as const;

export function Bottom() {
  return (
    <>
      <Floor y={188} r={84} />
      <Shape d="M70 166h88l26 20H92Z" fill={TOMATO} />
      <Pads x={140} y={176} scale={0.4} fill={CREAM} />
      {PILE.map(([x, fill], i) => (
        <rect key={x} x={x - 22} y={156 - i * 12} width={92} height={12} rx={5} fill={fill} />
      ))}
      <Tube d="M34 84C8 84 18 116 10 128" color={SOOT} width={9} />
      <Shape d="M26 96C16 50 70 44 110 66v30Z" fill={SOOT} />
      <Tube d="M112 80C166 72 158 120 158 166" color={SOOT} width={13} />
      <Paw x={158} y={169} scale={1.15} />
      <Head x={88} y={58} scale={0.86} turn={10} coat={COATS.tuxedo} mouth="blep">
        <BoredEyes x={5} slant={8} white={MUSTARD} />
      </Head>
      <Paw x={56} y={97} />
      <Shape d="M178 100h10v26h8l-13 18-13-18h8Z" fill={MUSTARD} line={3} />
    </>
  );
}
