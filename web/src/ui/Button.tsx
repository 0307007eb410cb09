import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../art";
import { toast } from "../toast";
import { type Guard, useQuestion } from "./question";

interface ButtonProps {
  /** While a promise that it returns is pending, the button takes no more taps. */
  onClick?: () => unknown;
  tone?: "main" | "go" | "danger" | "quiet";
  icon?: IconName;
  /** Stays focusable, so that a keyboard doesn't lose its place. */
  disabled?: boolean;
  /** Told to whoever presses it while it is disabled. */
  why?: string;
  pressed?: boolean;
  submit?: boolean;
  /** The name of a button that shows an icon alone. */
  label?: string;
  /** Names what the button does in the game, for the keyboard's focus and for tests. */
  action?: string;
  class?: string;
  children?: ComponentChildren;
}

export function Button({ guard, ...props }: ButtonProps & { guard?: Guard }) {
  const { onClick, tone, icon, pressed, label, children } = props;
  const [busy, setBusy] = useState(false);
  const disabled = props.disabled || busy;

  function click(event: MouseEvent) {
    if (props.disabled && props.why) toast(props.why);
    if (disabled) return event.preventDefault();
    const work = onClick?.();
    if (work instanceof Promise) {
      setBusy(true);
      work.finally(() => setBusy(false));
    }
  }

  return (
    <button
      type={props.submit ? "submit" : "button"}
      class={classes("button", tone, !children && "round", props.class)}
      {...guard}
      aria-disabled={disabled || guard?.["aria-disabled"]}
      aria-pressed={pressed}
      aria-label={label}
      title={(props.disabled && props.why) || label}
      data-action={props.action}
      onClick={click}
    >
      {icon && <Glyph name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export interface SteadyProps extends ButtonProps {
  /** The wait starts again whenever this changes. */
  since?: unknown;
  ms?: number;
}

/** A button that is a question of its own, since the game may put it under a finger or the focus. */
export function SteadyButton({ since, ms, ...props }: SteadyProps) {
  return (
    <Button
      {...props}
      class={classes(props.class, !props.disabled && "steady")}
      guard={useQuestion(since, ms)}
    />
  );
}

export function Glyph({ name }: { name: IconName }) {
  return (
    <span class="glyph">
      <Icon name={name} />
    </span>
  );
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
