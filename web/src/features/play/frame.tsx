import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Guard } from "../../ui/question";
import { Dock } from "../table/Dock";

/** What the game screen puts round whichever panel is in the dock. */
interface Frame {
  beside: ComponentChildren;
  leading: ComponentChildren;
  trailing: ComponentChildren;
  guard?: Guard;
}

export const FrameContext = createContext<Frame>({ beside: null, leading: null, trailing: null });

interface PanelProps extends ComponentProps<typeof Dock> {
  /** Keeps the whole row of buttons for its own. */
  bare?: boolean;
  /** Does without the button for hints or guesses. */
  unaided?: boolean;
}

/** A `Dock` in a live game. */
export function Panel({ actions, bare, unaided, ...props }: PanelProps) {
  const { beside, leading, trailing, guard } = useContext(FrameContext);
  return (
    <Dock
      {...props}
      extra={beside}
      guard={guard}
      actions={
        <>
          {!bare && leading}
          {actions}
          {!bare && !unaided && trailing}
        </>
      }
    />
  );
}

/** Fills the place of the main button while there is nothing to do. */
export function Waiting({ children }: { children: string }) {
  return <p class="waiting">{children}</p>;
}
