import { preference } from "./preferences.js";

/** Each note: start (s), pitch (Hz), length (s), loudness. */
const SOUNDS = {
  notice: [
    [0, 587, 0.2, 0.07],
    [0.11, 784, 0.3, 0.07],
  ],
  win: [
    [0.15, 523, 0.35, 0.08],
    [0.27, 659, 0.35, 0.08],
    [0.39, 784, 0.6, 0.08],
  ],
  end: [
    [0.15, 392, 0.35, 0.08],
    [0.33, 294, 0.6, 0.08],
  ],
};

/** @type {AudioContext | undefined} */
let context;

/**
 * Plays a short synthesised sound, unless sound is muted.
 * @param {keyof typeof SOUNDS | number[][]} sound a name, or notes as in `SOUNDS`
 * @param {number} delay in seconds
 */
export function playSound(sound, delay = 0) {
  if (preference("sound") !== "on" || navigator.userActivation?.hasBeenActive === false) return;
  const notes = typeof sound === "string" ? SOUNDS[sound] : sound;
  // A hidden tab paints no frames, and is where a sound matters most.
  if (document.hidden) return ring(notes, delay);
  // Opening the audio device is slow, so it waits until the move has been painted.
  requestAnimationFrame(() => setTimeout(() => ring(notes, delay)));
}

/** iOS leaves audio `interrupted` after a call or a locked screen, and resumes it only on a touch. */
function wake() {
  if (context && context.state !== "running") context.resume().catch(() => {});
}
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });

/**
 * @param {number[][]} notes
 * @param {number} delay
 */
function ring(notes, delay) {
  context ??= new AudioContext();
  wake();
  for (const [start, frequency, length, loudness] of notes) {
    const at = context.currentTime + delay + start;
    const tone = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(loudness, at + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.0005, at + length);
    tone.connect(envelope).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
