import { today } from "../../../device/days";
import { updatePuzzle } from "../../../device/progress";
import { begin, resume } from "../begin";

/** `spent` is the table of the try before. */
export async function playPuzzle(day: string, spent?: string): Promise<void> {
  if (!spent && resume(day)) return;
  updatePuzzle(day, { timely: today() <= day });
  await begin({ day }, spent);
}
