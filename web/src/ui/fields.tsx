import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { draftOf, keepDraft } from "../device/drafts";
import { t } from "../words";
import { Button } from "./Button";

/** Redraws a field once its change has been answered, so that a refused one springs back. */
function useAnswered<T>(onChange: (value: T) => unknown): (value: T) => Promise<void> {
  const [, setAnswers] = useState(0);
  return async (value) => {
    await onChange(value);
    setAnswers((answers) => answers + 1);
  };
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: [value: T, name: string, detail?: string][];
  onChange: (value: T) => void;
}

/** One of a few: side by side, or one under another when they come with details. */
export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const group = useId();
  const change = useAnswered(onChange);
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class={options[0][2] ? "choice-list" : "choice-row"}>
        {options.map(([option, name, detail]) => (
          <label key={name}>
            <input type="radio" name={group} checked={option === value} onChange={() => change(option)} />
            <b>{name}</b>
            {detail && <small>{detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  detail?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  /** A picture. */
  children?: ComponentChildren;
}

export function Switch({ label, detail, checked, disabled, onChange, children }: SwitchProps) {
  const change = useAnswered(onChange);
  return (
    <label class="switch">
      {children}
      <span>
        <b>{label}</b>
        {detail && <small>{detail}</small>}
      </span>
      <input type="checkbox" checked={checked} disabled={disabled} onChange={() => change(!checked)} />
      <i />
    </label>
  );
}

interface StepperProps {
  label: string;
  detail?: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, detail, value, min, max, onChange }: StepperProps) {
  return (
    <div class="stepper">
      <span>
        <b>{label}</b>
        {detail && <small>{detail}</small>}
      </span>
      <Button
        icon="minus"
        label={t("ui.fewer", { label })}
        disabled={value <= min}
        onClick={() => void onChange(value - 1)}
      />
      <output>{value}</output>
      <Button
        icon="plus"
        label={t("ui.more", { label })}
        disabled={value >= max}
        onClick={() => void onChange(value + 1)}
      />
    </div>
  );
}

interface EntryProps {
  label: string;
  button: string;
  maxLength: number;
  kind?: "code" | "pin" | "message" | "link";
  /** The name under which its text is kept until it is sent. */
  draft: string;
  /** Gives true once the text has been taken. Otherwise the text goes back into the field. */
  onSubmit: (text: string) => Promise<unknown> | boolean;
}

/** Whether a message was being written when its field left the screen, as it does when a game starts. */
let interrupted = false;

/** A line of text and the button that sends it. Sending frees the field at once, and lines go in their order. */
export function Entry({ label, button, maxLength, kind, draft, onSubmit }: EntryProps) {
  const field = useRef<HTMLInputElement>(null);
  const sent = useRef<Promise<void>>(Promise.resolve());
  const prose = kind === "message";
  const isCode = kind === "code" || kind === "pin";
  const resumes = useRef(prose && interrupted).current;
  useLayoutEffect(() => {
    const input = field.current;
    return () => {
      interrupted = prose && document.activeElement === input;
    };
  }, []);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const text = draftOf(draft);
    if (!text) return;
    keepDraft(draft);
    sent.current = sent.current.then(async () => {
      if (!(await onSubmit(text))) keepDraft(draft, [text, draftOf(draft)].filter(Boolean).join(" "));
    });
  }

  return (
    <form class="entry" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <input
          ref={field}
          name="text"
          value={draftOf(draft) ?? ""}
          onInput={(event) => keepDraft(draft, event.currentTarget.value)}
          autofocus={resumes}
          required
          dir="auto"
          class={isCode ? "code" : undefined}
          maxLength={maxLength}
          autocomplete="off"
          spellcheck={prose}
          autocapitalize={prose ? "sentences" : isCode ? "characters" : kind ? "none" : "words"}
        />
      </label>
      <Button submit>{button}</Button>
    </form>
  );
}
