import { useState } from "preact/hooks";
import { bigCards, chatty, type Language, language, muted, theme } from "../device/preferences";
import { aloud, ownVoice, speak } from "../device/voice";
import { t } from "../words";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Choice, Switch } from "./fields";

/** The help that a player turns on for themselves, on their own device. */
export function OwnHelp() {
  const hasVoice = ownVoice() !== undefined;
  function read(level: typeof aloud.value) {
    aloud.value = level;
    // An iPhone speaks only once it has done so at a tap.
    speak(level === "off" ? "" : t(level === "cards" ? "prefs.aloud.cards" : "prefs.aloud"), false);
  }
  return (
    <>
      <Switch
        label={t("prefs.big_cards")}
        detail={t("prefs.big_cards.detail")}
        checked={bigCards.value}
        onChange={(on) => {
          bigCards.value = on;
        }}
      />
      <Switch
        label={t("prefs.aloud")}
        detail={t(hasVoice ? "prefs.aloud.detail" : "prefs.aloud.no_voice")}
        checked={hasVoice && aloud.value !== "off"}
        disabled={!hasVoice}
        onChange={(on) => read(on ? "prompts" : "off")}
      />
      {hasVoice && aloud.value !== "off" && (
        <Switch
          label={t("prefs.aloud.cards")}
          detail={t("prefs.aloud.cards.detail")}
          checked={aloud.value === "cards"}
          onChange={(on) => read(on ? "cards" : "prompts")}
        />
      )}
    </>
  );
}

export function Preferences() {
  return (
    <>
      <Switch
        label={t("prefs.sound")}
        checked={!muted.value}
        onChange={(on) => {
          muted.value = !on;
        }}
      />
      <Switch
        label={t("prefs.talk")}
        checked={chatty.value}
        onChange={(on) => {
          chatty.value = on;
        }}
      />
      <OwnHelp />
      <Choice<Language>
        label={t("prefs.language")}
        value={language.value}
        options={[
          ["es", "Español (España)"],
          ["es-419", "Español (América)"],
          ["en", "English"],
        ]}
        onChange={(chosen) => {
          language.value = chosen;
        }}
      />
      <Choice
        label={t("prefs.theme")}
        value={theme.value}
        options={(["auto", "light", "dark"] as const).map((name) => [name, t(`prefs.theme.${name}`)])}
        onChange={(chosen) => {
          theme.value = chosen;
        }}
      />
    </>
  );
}

export function PreferencesButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="settings" tone="quiet" label={t("prefs.title")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("prefs.title")} onClose={() => setOpen(false)}>
          <Preferences />
        </Dialog>
      )}
    </>
  );
}

export function MuteButton() {
  return (
    <Button
      icon={muted.value ? "mute" : "sound"}
      tone="quiet"
      class="mute-button"
      label={t("prefs.mute")}
      pressed={muted.value}
      onClick={() => {
        muted.value = !muted.value;
      }}
    />
  );
}
