import { signal } from "@preact/signals";
import { sound } from "../device/feedback";
import { isHushed } from "../device/hushed";
import type { TableView, TalkFrame } from "../types";

/** What was said, with the names of that moment: seats are renumbered between games. */
export interface Line extends TalkFrame {
  key: number;
  name: string;
  toName?: string;
}

/** A face or a line, for as long as it shows at a seat. */
export interface ShownReaction {
  seat: number;
  key: number;
  reaction?: string;
  line?: Line;
}

const REACTION_MS = 2600;
const LINE_MS = 4500;
const LETTER_MS = 40;
const MOST_LINES = 40;

/** A table's reactions and talk. They live only as long as the page shows the table. */
export class Chatter {
  readonly shown = signal<ShownReaction[]>([]);
  readonly lines = signal<Line[]>([]);
  /** Whether the talk is open. That lasts from the lobby into a game, and from one game into the next. */
  readonly isOpen = signal(false);
  private count = 0;

  open(): void {
    this.isOpen.value = true;
  }

  close(): void {
    this.isOpen.value = false;
  }

  react({ code, players }: TableView, seat: number, reaction: string): void {
    if (!isHushed(code, players[seat]?.id)) this.show({ seat, reaction, key: this.count++ }, REACTION_MS);
  }

  hear({ code, players }: TableView, said: TalkFrame): void {
    const speaker = players[said.seat];
    if (!speaker || isHushed(code, said.player)) return;
    const line = { ...said, key: this.count++, name: speaker.name, toName: players[said.to ?? -1]?.name };
    this.lines.value = [...this.lines.value.slice(1 - MOST_LINES), line];
    this.show({ seat: line.seat, key: line.key, line }, LINE_MS + LETTER_MS * (said.text?.length ?? 0));
  }

  private show(shown: ShownReaction, ms: number): void {
    this.shown.value = [...this.shown.value.filter((other) => other.seat !== shown.seat), shown];
    sound("reaction");
    setTimeout(() => {
      this.shown.value = this.shown.value.filter((other) => other !== shown);
    }, ms);
  }
}
