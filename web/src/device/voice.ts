/** Speech by the device's own voices. One that is run elsewhere would be sent what it says. */
import { signal } from "@preact/signals";
import { language } from "./preferences";
import { kept } from "./store";

export const aloud = kept.aloud;

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const voices = signal<SpeechSynthesisVoice[] | null>(null);

/** Asking for them starts the system's speech service, so nothing does until they are wanted. */
function ownVoices(): SpeechSynthesisVoice[] {
  if (voices.peek() === null) {
    const look = () => {
      voices.value = synthesis?.getVoices().filter((voice) => voice.localService) ?? [];
    };
    synthesis?.addEventListener?.("voiceschanged", look);
    look();
  }
  return voices.value ?? [];
}

export function ownVoice(): SpeechSynthesisVoice | undefined {
  const speaking = ownVoices().filter(({ lang }) => lang.startsWith(language.value.slice(0, 2)));
  const isSpains = ({ lang }: SpeechSynthesisVoice) => /^es.ES/.test(lang);
  const fitting = speaking.filter((voice) => isSpains(voice) === (language.value === "es"));
  return fitting.find((voice) => voice.default) ?? fitting[0] ?? speaking[0];
}

/** Unless it `waits`, it cuts off what was being said. One that waits does so behind one saying at most. */
export function speak(text: string, waits: boolean): void {
  const voice = ownVoice();
  if (!voice || !synthesis) return;
  if (!waits || synthesis.pending) synthesis.cancel();
  if (text) synthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
