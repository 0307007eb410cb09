/** A page fetches the words of one language, and another's only if it is chosen. */
import { effect } from "@preact/signals";
import { language } from "../device/preferences";
import { lazy } from "../lazy";
import { spoken } from ".";

const WORDS = {
  en: lazy(() => import("./en")),
  es: lazy(() => import("./es")),
  "es-419": lazy(() => import("./es-419")),
};

effect(() => {
  if (WORDS[language.value]()) spoken.value = language.value;
});
