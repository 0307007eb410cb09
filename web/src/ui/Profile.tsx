import { AVATAR_COUNT } from "../art";
import { profile } from "../device/preferences";
import { defaultName } from "../net/tables";
import { t } from "../words";
import { Face } from "./Card";

export const LONGEST_NAME = 40;

/** The name and face that this device sits down with. */
export function Profile() {
  const { name, avatar } = profile.value;
  return (
    <div class="profile">
      <button
        type="button"
        aria-label={t("profile.avatar")}
        title={t("profile.avatar")}
        onClick={() => {
          profile.value = { name, avatar: (avatar + 1) % AVATAR_COUNT };
        }}
      >
        <Face avatar={avatar} />
      </button>
      <label class="field">
        <span>{t("profile.name")}</span>
        <input
          value={name}
          dir="auto"
          maxLength={LONGEST_NAME}
          placeholder={defaultName()}
          autocomplete="nickname"
          onInput={(event) => {
            profile.value = { name: event.currentTarget.value, avatar };
          }}
        />
      </label>
    </div>
  );
}
