/** A page fetches the words of one language, and the other's only if it is chosen. */
import { effect } from "@preact/signals";
import { language } from "../device/preferences";
import { lazy } from "../lazy";
import { spoken } from ".";

const WORDS = { en: lazy(() => import("./en")), es: lazy(() => import("./es")) };

effect(() => {
  if (WORDS[language.value]()) spoken.value = language.value;
});
