import { useState } from "preact/hooks";
import { AVATAR_COUNT } from "../art";
import { defaultName } from "../client/tables";
import { profile } from "../device/preferences";
import { t } from "../words";
import { Button } from "./Button";
import { Face } from "./Card";
import { Dialog } from "./Dialog";

export const LONGEST_NAME = 40;

type Identity = typeof profile.value;

/** The name and face that this device sits down with. */
export function Profile() {
  function keep(chosen: Identity) {
    profile.value = chosen;
  }
  return <ProfileFields value={profile.value} placeholder={defaultName()} onChange={keep} />;
}

/** Who this device is, and the way to change it. */
export function ProfileButton() {
  const [open, setOpen] = useState(false);
  const { name, avatar } = profile.value;
  return (
    <>
      <Button tone="quiet" class="whoami" action="profile" onClick={() => setOpen(true)}>
        <Face avatar={avatar} />
        <bdi>{name.trim() || t("profile.name")}</bdi>
      </Button>
      {open && (
        <Dialog title={t("profile.title")} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={(event) => event.preventDefault()}>
            <Profile />
            <Button submit tone="main" action="done" onClick={() => setOpen(false)}>
              {t("ui.done")}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}

interface ProfileFieldsProps {
  value: Identity;
  placeholder: string;
  onChange: (value: Identity) => void;
}

export function ProfileFields({ value: { name, avatar }, placeholder, onChange }: ProfileFieldsProps) {
  return (
    <div class="profile">
      <button
        type="button"
        aria-label={t("profile.avatar")}
        title={t("profile.avatar")}
        onClick={() => onChange({ name, avatar: (avatar + 1) % AVATAR_COUNT })}
      >
        <Face avatar={avatar} />
      </button>
      <label class="field">
        <span>{t("profile.name")}</span>
        <input
          value={name}
          dir="auto"
          maxLength={LONGEST_NAME}
          placeholder={placeholder}
          autocomplete="nickname"
          onInput={(event) => onChange({ name: event.currentTarget.value, avatar })}
        />
      </label>
    </div>
  );
}
