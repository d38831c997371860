/** A sound and a vibration. Browsers allow neither until the page has been touched. */

import { settings } from "../../ui/settings.js";

const NOTES_HZ = [659, 880];
const NOTE_GAP_S = 0.13;
const RING_S = 0.6;

/** @type {AudioContext | undefined} */
let audio;

function touched() {
  if (navigator.userActivation) return navigator.userActivation.hasBeenActive;
  return Boolean(audio);
}

/** Safari starts sound only inside a tap's own handler. */
function wakeAudio() {
  if (!settings.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
document.addEventListener("click", (event) => event.isTrusted && wakeAudio());

export function chime() {
  if (!settings.sound || !touched()) return;
  wakeAudio();
  if (!audio) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_S);
  }
}

export function buzz() {
  if (settings.vibration && touched()) navigator.vibrate?.([50, 70, 50]);
}
