import { preference } from "./preferences.js";

/** Each note: start (s), pitch (Hz), length (s), loudness. */
const SOUNDS = {
  stone: [
    [0, 190, 0.09, 0.3],
    [0, 620, 0.045, 0.14],
    [0, 1750, 0.018, 0.05],
  ],
  marble: [
    [0, 330, 0.06, 0.16],
    [0, 2100, 0.03, 0.05],
  ],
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
 * @param {keyof typeof SOUNDS} name
 * @param {number} delay in seconds
 */
export function playSound(name, delay = 0) {
  if (preference("sound") !== "on" || navigator.userActivation?.hasBeenActive === false) return;
  // A hidden tab paints no frames, and is where a sound matters most.
  if (document.hidden) return ring(SOUNDS[name], delay);
  // Opening the audio device is slow, so it waits until the move has been painted.
  requestAnimationFrame(() => setTimeout(() => ring(SOUNDS[name], delay)));
}

/**
 * @param {number[][]} notes
 * @param {number} delay
 */
function ring(notes, delay) {
  context ??= new AudioContext();
  if (context.state === "suspended") context.resume();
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
