/** The five cats, and the stray that passes for any of them. */
import { COCOA, CREAM, GINGER, INK, LILAC, MUSTARD, PEACH, PINK, RUST, SAND, SKY, SMOKE, SOOT, TEAL, TOMATO } from "../palette";
import { COATS, Head, Palm, Paw } from "../parts/cat";
import { BoredEye, BoredEyes, RoundEye, RoundEyes, ShutEyes } from "../parts/face";
import { BanditMask, BobbleHat, Flower, PirateHat, TopHat } from "../parts/hats";
import { At, Ball, Dot, Line, Mirror, Patch, type Place, Shade, Shape, Tube } from "../parts/pen";
import { BowTie, cloudPath, Fishbone, Floor, Puff } from "../parts/props";

/** Tabby Bandit, Tigre de Sofá: holds the sofa he has shredded, and someone's fish. */
export function Tabby() {
  return (
    <>
      <Floor y={188} r={88} />
      <Tube d="M32 176v10M168 176v10" color={COCOA} width={5} />
      <rect x={22} y={72} width={156} height={90} rx={24} fill={TEAL} />
      <Tube d="M140 116C176 108 146 66 172 50" color={GINGER} width={11} />
      <Line d="m152 92 9 1M154 74l9 2" color={RUST} />
      <rect x={24} y={146} width={152} height={31} rx={8} fill={TEAL} />
      <Shape d="M56 148C42 84 160 72 158 134q0 14-16 14Z" fill={GINGER} />
      <Patch d="m131 99-5 21 14-16ZM149 111l-14 15 19-6Z" fill={RUST} />
      <Dot x={104} y={133} r={26} ry={13} fill={CREAM} />
      <rect x={7} y={116} width={30} height={62} rx={14} fill={TEAL} />
      <rect x={163} y={116} width={30} height={62} rx={14} fill={TEAL} />
      <Line d="m173 136-2 24m8-26-1 28m7-24-1 20" width={2.5} />
      <Puff x={178} y={114} scale={0.65} />
      <Head x={82} y={76} turn={-8} coat={COATS.ginger} mouth="smirk" bare>
        <BanditMask />
        <BoredEyes x={5} slant={6} />
      </Head>
      <At x={94} y={154} turn={-6}>
        <Shape d="M-34 0C-18-18 8-14 20-3l14-10v26L20 3C8 14-18 18-34 0Z" fill={SKY} />
        <Line d="m-24-4 5 5m0-5-5 5M-12-7q4 7 0 14" width={2} />
      </At>
      <Paw x={98} y={142} fur={GINGER} />
      <Paw x={48} y={142} fur={GINGER} />
    </>
  );
}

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

/** Captain Patches, Doña Retales: a pirate seamstress with a needle for a cutlass. */
export function Calico() {
  return (
    <>
      <Tube d="M124 150q32 8 42-14" color={TOMATO} width={15} />
      <Shape d="M62 120Q38 150 38 192H140Q140 150 116 120Z" fill={TOMATO} />
      <Shape d="M76 124 89 160l13-36Z" fill={CREAM} line={3} />
      <Shape d="m50 158 26-4 4 26-26 4Z" fill={MUSTARD} line={2.5} />
      <Shape d="m104 160 24 4-3 22-24-4Z" fill={SKY} line={2.5} />
      <Line d="m59 153 1 7m8-8 1 7M48 171l7-1m20-3 7-1M116 158l-1 8m-16 5 7 1m17 3 7 1M89 160v32" width={2} />
      <Head x={88} y={92} turn={-7} coat={COATS.calico} mouth="laugh">
        <ButtonPatch />
        <PirateHat />
      </Head>
      <Shape d="M180 18Q178 90 174 154c-1 14-17 12-15-2Q166 90 180 18Z" fill={SMOKE} line={3} />
      <Line d="M166 155c-14 30 30 6 24 26-4 12-22 2-32 10" color={TOMATO} width={3} />
      <Line d="m167 149-1 7" />
      <Paw x={167} y={132} turn={-90} />
    </>
  );
}

export function DivaEyes() {
  return (
    <>
      <Mirror>
        <Patch d="M11-2C11-18 32-18 32-2Q21 9 11-2" fill={SKY} />
        <Line d="m31-1 7-1M28 3l5 4M22 4l2 6" width={2.5} />
      </Mirror>
      <ShutEyes mood="calm" />
    </>
  );
}

function Note(place: Place) {
  return (
    <At {...place}>
      <Dot r={7} ry={5.5} />
      <Line d="M5 0V-23q3 8 10 9" />
    </At>
  );
}

const BOA = [
  [46, 178],
  [50, 154],
  [62, 132],
  [132, 176],
  [130, 152],
  [118, 132],
] as const;

/** Diva Meowria, Miauría la Diva: holds the high note until the glass gives in. */
export function Siamese() {
  return (
    <>
      <Tube d="M60 140Q26 134 22 108" color={CREAM} width={11} />
      <Palm x={21} y={102} scale={0.62} turn={-15} fur={COCOA} />
      <Shape d="M72 110 56 192h68l-16-82Z" fill={CREAM} />
      <Shape d="M62 158q16-14 28 0 12-14 28 0l6 34H56Z" fill={TOMATO} />
      <Line d="M74 128q16 24 32 0" width={10} dash="0 8" />
      <Line d="M74 128q16 24 32 0" width={5.5} dash="0 8" color={CREAM} />
      {BOA.map(([x, y]) => (
        <At key={x} x={x} y={y} turn={x * 7}>
          <Shape d={cloudPath(7, 13)} fill={PINK} line={3} />
        </At>
      ))}
      <Head x={88} y={80} turn={-12} coat={COATS.siamese} bare>
        <DivaEyes />
        <Ball y={31} r={12} ry={13} fill={TOMATO} line={3} />
        <Dot y={31} r={7} ry={8} />
        <Flower />
      </Head>
      <Line d="M166 136v54m-14 1h28" width={5} />
      <At x={163} y={116} turn={-18}>
        <rect x={-13} y={-20} width={26} height={40} rx={13} fill={MUSTARD} />
        <Line d="M-12-7h8M-12 0h8M-12 7h8M12-7H4M12 0H4M12 7H4" width={2.5} />
      </At>
      <Note x={160} y={70} turn={-10} />
      <Note x={176} y={38} turn={12} scale={0.85} />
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
      <Line d="M36 4q12 22 0 44" color={MUSTARD} width={2.5} />
      <Mirror>
        <Shape d="M0 18C8 12 14 24 25 15C24 29 8 30 0 21Z" fill={INK} line={2} />
      </Mirror>
    </>
  );
}

/** Sir Fancy Paws, Don Pajarito: takes tea, and has not noticed the bird on his hat. */
export function Tuxedo() {
  return (
    <>
      <Tube d="M66 180C20 186 38 146 20 136" color={SOOT} width={10} />
      <Shape d="M68 136Q48 160 48 192h92q0-32-20-56Z" fill={SOOT} />
      <Shape d="M74 140 94 192l20-52Z" fill={CREAM} line={3} />
      <Dot x={94} y={172} r={2.5} />
      <Tube d="M130 176q24 6 32-8" color={SOOT} width={12} />
      <Head x={94} y={108} scale={0.95} turn={-6} coat={COATS.tuxedo}>
        <Monocle />
        <TopHat />
      </Head>
      <BowTie x={96} y={153} turn={-4} scale={0.9} />
      <Paw x={164} y={166} turn={180} />
      <Tube d="M180 136c14-2 10 14-2 12" color={CREAM} width={0.1} />
      <Shape d="M148 130h34c2 32-36 32-34 0ZM144 156h42" fill={CREAM} />
      <Line d="M153 139h24" color={SKY} />
      <Line d="M160 122q-6-6 0-12t0-12M172 120q-4-5 0-10" width={2.5} />
      <At x={92} y={17} turn={-6}>
        <Shape d="M-20-4-8-2C-6-16 12-14 12-3l7 3-7 3C8 14-16 14-20-4Z" fill={MUSTARD} line={3} />
        <Dot x={5} y={-3} r={2} />
        <Line d="M-8 3q5 4 8-1" width={2} />
      </At>
    </>
  );
}

function Snowflake(place: Place) {
  return (
    <At {...place}>
      {[0, 60, 120].map((turn) => (
        <At key={turn} turn={turn}>
          <Line d="M0-13v26M-4-11l4 4 4-4M-4 11l4-4 4 4" color={SKY} width={2.5} />
        </At>
      ))}
    </At>
  );
}

/** Chilly Wrinkles, Calvo Friolero: not one hair, and never once warm. */
export function Sphynx() {
  return (
    <>
      <Floor y={189} r={54} />
      <Tube d="m128 178 18-2 2-12 14-2 2-12" color={PEACH} width={3} />
      <Shape d="M78 124C62 146 60 172 70 186h60c10-14 8-40-8-62Z" fill={PEACH} />
      <Line d="M86 170q14 6 28 0M90 178q10 3 20 0" color={RUST} width={2.5} />
      <Tube d="M70 152q14 14 40 4" color={PEACH} width={8} />
      <Paw x={78} y={185} fur={SKY} />
      <Paw x={122} y={185} fur={SKY} />
      <Shape d="m112 134 20-4 12 38-21 5Z" fill={TOMATO} />
      <Line d="m120 148 14-4M123 160l14-4" color={CREAM} width={5} />
      <Line d="m127 173 2 6m5-8 2 7m5-9 2 7" width={3} />
      <Shape d="M66 114h68q12 14 0 22-34 14-68 0-12-8 0-22Z" fill={TOMATO} />
      <Line d="m74 124-2 10M91 130l-1 8M109 130l1 8M126 124l2 10" color={CREAM} width={5} />
      <Head x={100} y={86} scale={1.06} coat={COATS.sphynx} mouth="teeth" bare>
        <RoundEyes pupil={3.5} />
        <Line d="M-33 14q6 4 12 2M33 14q-6 4-12 2" color={RUST} width={2.5} />
        <BobbleHat />
      </Head>
      <Line d="m42 104-6 7 6 7-6 7 6 7M158 104l6 7-6 7 6 7-6 7M50 150l-5 6 5 6-5 6" width={3} />
      <Snowflake x={19} y={76} />
      <Snowflake x={182} y={80} turn={20} />
      <Snowflake x={22} y={166} turn={20} />
    </>
  );
}

/** Feral Cat, Gato Callejero: lives in a bin, and owns one disguise. */
export function Feral() {
  return (
    <>
      <Floor y={189} r={72} />
      <Tube d="m140 130 26-8-6-20 18-10" color={SAND} width={8} />
      <Ball x={100} y={122} r={52} ry={9} fill={INK} />
      <Head x={100} y={88} turn={5} coat={COATS.brown} cross>
        <Mirror>
          <Ball x={21} y={-2} r={15} fill={CREAM} line={5} />
          <Shape d="M7-22q6-12 16-8t16 8q-16-4-32 0Z" fill={INK} />
          <Shape d="M0 16q20-2 26 14-14 4-26-3Z" fill={INK} line={2} />
        </Mirror>
        <Dot x={-26} y={-1} r={4.5} />
        <Dot x={16} y={-1} r={4.5} />
        <Shape d="M-4-3C-18 24 18 24 4-3Z" fill={PINK} line={3} />
      </Head>
      <At x={96} y={42} turn={-12}>
        <Line d="M-12-16v-9h24v9" width={5} />
        <Shape d="M-48 0C-36-22 36-22 48 0Z" fill={SMOKE} />
        <rect x={-55} y={-2} width={110} height={9} rx={4} fill={SMOKE} />
      </At>
      <Shape d="M52 132h96l-8 54q-40 8-80 0Z" fill={SMOKE} />
      <Shade d="M52 132h96l-8 54-14 2 6-42H54Z" />
      <Line d="m73 152 3 26M91 152l1 28M109 152l-1 28M127 152l-3 26" width={3} />
      <rect x={45} y={126} width={110} height={12} rx={6} fill={SMOKE} />
      <Paw x={64} y={128} fur={SAND} />
      <Paw x={136} y={128} fur={SAND} />
      <Fishbone x={30} y={178} turn={-20} scale={0.9} />
    </>
  );
}
