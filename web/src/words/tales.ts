/** The scenes of a game's story in words. src/gatitos/locales/tales.py chooses the same ones. */
import type { StoryScene } from "../types";
import { t } from ".";

export function sceneText({ kind, seat, card, by }: StoryScene, names: string[]): string {
  const variant = card === null ? ".bark" : by === null ? "" : by === seat ? ".own" : ".trap";
  return t(`tale.${kind}${variant}`, { name: names[seat], by: by === null ? "" : names[by] });
}
