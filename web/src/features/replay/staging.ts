import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { speed } from "../../device/preferences";
import { Stage, type Step } from "../../stage/stage";
import type { View } from "../../types";
import type { Reel } from "./reel";

export interface Frame {
  step: number;
  view: View;
  suspense: number[];
}

export function frameAt(reel: Reel, step: number, viewer: number | null): Frame {
  return { step, view: reel.view(step, viewer), suspense: reel.suspense(step) };
}

/** One move forward is acted out, as it was at the table. Any other change is a jump. */
export function useStaging(reel: Reel, step: number, viewer: number | null): [Step<Frame>, () => void] {
  const [stage] = useState(() => new Stage<Frame>());
  const last = useRef({ step: Number.NaN, viewer });
  useMemo(() => {
    const isNext = step === last.current.step + 1 && viewer === last.current.viewer;
    last.current = { step, viewer };
    stage.act(frameAt(reel, step, viewer), isNext && speed.value !== "instant" ? 1 : 0);
  }, [reel, step, viewer]);
  useEffect(() => () => stage.close(), []);
  return [stage.step.value as Step<Frame>, () => stage.skip()];
}
