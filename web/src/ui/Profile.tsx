import { AVATAR_COUNT } from "../art";
import { defaultName } from "../client/tables";
import { profile } from "../device/preferences";
import { t } from "../words";
import { Face } from "./Card";

export const LONGEST_NAME = 40;

type Identity = typeof profile.value;

/** The name and face that this device sits down with. */
export function Profile() {
  function keep(chosen: Identity) {
    profile.value = chosen;
  }
  return <ProfileFields value={profile.value} placeholder={defaultName()} onChange={keep} />;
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
