/** Short synthesised sounds. Muting is the caller's job. */

/** One plucked voice: a tone, or filtered noise, that glides from `hz` to `to`. Times in seconds. */
type Voice = {
  wave: OscillatorType | "noise";
  hz: number;
  to?: number;
  at?: number;
  length: number;
  gain: number;
};

const ATTACK = 0.008;
const SILENCE = 0.001;

function notes(pitches: number[], gap: number, length: number, gain: number): Voice[] {
  return pitches.map((hz, i) => ({ wave: "triangle", hz, at: i * gap, length, gain }));
}

function flick(at: number, hz: number): Voice {
  return { wave: "noise", hz, at, length: 0.07, gain: 0.3 };
}

const SOUNDS = {
  turn: notes([659, 988], 0.1, 0.35, 0.2),
  draw: [{ wave: "noise", hz: 900, to: 3200, length: 0.2, gain: 0.45 }],
  play: [flick(0, 1800), { wave: "sine", hz: 330, to: 150, length: 0.12, gain: 0.22 }],
  nope: [
    flick(0, 700),
    { wave: "triangle", hz: 311, to: 277, length: 0.16, gain: 0.26 },
    { wave: "triangle", hz: 233, to: 165, at: 0.13, length: 0.3, gain: 0.3 },
  ],
  kitten: [
    ...[0, 0.25, 0.5, 0.75].map((at): Voice => ({ wave: "noise", hz: 5000, at, length: 0.55, gain: 0.12 })),
    { wave: "triangle", hz: 520, to: 1100, length: 0.3, gain: 0.2 },
    { wave: "triangle", hz: 932, to: 440, at: 0.18, length: 0.6, gain: 0.22 },
  ],
  defuse: [
    { wave: "sine", hz: 240, to: 70, at: 0.09, length: 0.16, gain: 0.4 },
    { wave: "noise", hz: 4500, to: 1200, at: 0.09, length: 0.3, gain: 0.18 },
    ...notes([392, 523, 659], 0.11, 0.35, 0.17).map((note) => ({ ...note, at: 0.3 + (note.at ?? 0) })),
  ],
  explode: [
    { wave: "noise", hz: 1100, to: 90, length: 1, gain: 0.7 },
    { wave: "triangle", hz: 170, to: 40, length: 0.8, gain: 0.22 },
  ],
  implode: [
    { wave: "noise", hz: 3000, to: 200, length: 0.8, gain: 0.3 },
    { wave: "triangle", hz: 880, to: 70, length: 0.8, gain: 0.24 },
    { wave: "sine", hz: 250, to: 900, at: 0.7, length: 0.1, gain: 0.2 },
  ],
  peek: notes([784, 988, 1175, 1480], 0.06, 0.3, 0.1),
  select: [{ wave: "sine", hz: 620, to: 740, length: 0.06, gain: 0.1 }],
  win: [...notes([523, 659, 784, 1047, 784], 0.11, 0.25, 0.17), ...[523, 659, 1047].map(finalNote)],
  steal: [
    { wave: "sine", hz: 350, to: 1300, length: 0.2, gain: 0.18 },
    { wave: "triangle", hz: 1319, at: 0.15, length: 0.12, gain: 0.12 },
  ],
  shuffle: [0, 1, 2, 3, 4, 5, 6, 7].map((i) => flick(i * 0.055, 1400 + i * 160)),
  revive: notes([196, 262, 330, 523], 0.09, 0.35, 0.17),
  bark: [0, 0.24].flatMap((at): Voice[] => [
    { wave: "sawtooth", hz: 420, to: 150, at, length: 0.17, gain: 0.2 },
    { wave: "noise", hz: 900, to: 400, at, length: 0.14, gain: 0.35 },
  ]),
  blind: notes([415, 392, 277], 0.13, 0.3, 0.16),
  claimed: notes([440, 659], 0.07, 0.16, 0.15),
  crowned: notes([523, 523, 784], 0.1, 0.3, 0.16),
  foreseeing: notes([1175, 1568], 0.14, 0.45, 0.1),
  change: notes([587, 440], 0.08, 0.2, 0.12),
  miss: [{ wave: "sine", hz: 300, to: 190, length: 0.18, gain: 0.14 }],
  reaction: [{ wave: "sine", hz: 480, to: 1000, length: 0.12, gain: 0.16 }],
  tick: [{ wave: "sine", hz: 1100, length: 0.05, gain: 0.13 }],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;
export const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];

function finalNote(hz: number): Voice {
  return { wave: "triangle", hz, at: 0.58, length: 0.75, gain: 0.1 };
}

/** The voice's source, the node that its sound comes out of, and the pitch to glide. */
function sourceOf(audio: BaseAudioContext, voice: Voice) {
  if (voice.wave !== "noise") {
    const tone = new OscillatorNode(audio, { type: voice.wave });
    return { source: tone, output: tone, pitch: tone.frequency };
  }
  const buffer = audio.createBuffer(1, Math.ceil(voice.length * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(filter);
  return { source, output: filter, pitch: filter.frequency };
}

const QUIET_BELOW_MS = 600;
const SLOWEST_PULSE_MS = 520;
const QUICKEST_PULSE_MS = 340;

/** When a heart beats during a draw, in ms. It races as the risk grows, and a quick draw has none. */
export function pulses(ms: number, suspense: number): number[] {
  const gap = SLOWEST_PULSE_MS - (SLOWEST_PULSE_MS - QUICKEST_PULSE_MS) * Math.min(1, suspense * 1.6);
  const count = ms < QUIET_BELOW_MS ? 0 : Math.floor((ms - 250) / gap) + 1;
  return Array.from({ length: count }, (_, index) => Math.round(index * gap));
}

function heart(ms: number, suspense: number): Voice[] {
  const gain = 0.2 + 0.16 * Math.min(1, suspense * 1.6);
  return pulses(ms, suspense).flatMap((at): Voice[] => [
    { wave: "triangle", hz: 190, to: 70, at: at / 1000, length: 0.13, gain },
    { wave: "triangle", hz: 160, to: 60, at: at / 1000 + 0.13, length: 0.12, gain: gain * 0.7 },
  ]);
}

/** A named sound, or the heart of a draw. */
export type Sound = SoundName | { ms: number; suspense: number };

/** Schedules a sound on any context, so that an offline one can measure it. Gives the way to cut it short. */
export function scheduleSound(audio: BaseAudioContext, sound: Sound): () => void {
  const voices: Voice[] = typeof sound === "string" ? SOUNDS[sound] : heart(sound.ms, sound.suspense);
  const mix = new GainNode(audio);
  mix.connect(audio.destination);
  for (const voice of voices) {
    const start = audio.currentTime + (voice.at ?? 0);
    const end = start + voice.length;
    const { source, output, pitch } = sourceOf(audio, voice);
    pitch.setValueAtTime(voice.hz, start);
    pitch.exponentialRampToValueAtTime(voice.to ?? voice.hz, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(voice.gain, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(SILENCE, end);
    output.connect(volume).connect(mix);
    source.start(start);
    source.stop(end);
  }
  return () => mix.disconnect();
}

let speakers: AudioContext | undefined;

function unlock(): void {
  try {
    speakers ??= new AudioContext();
    if (speakers.state !== "running") speakers.resume().catch(() => {});
  } catch {
    // This browser has no audio: the game goes on in silence.
  }
}

// Every gesture counts, not the first alone: a phone locks audio again after it sleeps.
for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, unlock, { capture: true, passive: true });
}

/** Does nothing while audio is locked: sounds queued then would all burst out at the next tap. */
export function playSound(sound: Sound): (() => void) | undefined {
  return speakers?.state === "running" ? scheduleSound(speakers, sound) : undefined;
}
