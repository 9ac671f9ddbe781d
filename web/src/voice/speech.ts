// The guide's own voice.

import { signal } from '@preact/signals';
import { t } from '../core';

/** Some browsers neither speak nor say that they cannot. */
const LONGEST_DELAY_MS = 3000;
/** A loudspeaker's lag, and the room's echo. */
const ECHO_MS = 300;
/** Apple's voices take a rate of 2 for their very fastest, far more than twice the usual. */
const HURRIED_RATE = /iPhone|iPad|Macintosh/.test(navigator.userAgent) ? 1.15 : 1.5;

/** Whether a microphone could be hearing the guide. */
export const isSpeaking = signal(false);
export const speechFailed = signal(false);

/** Held, because Chrome sends no events for one that has been collected. */
let latest: SpeechSynthesisUtterance | undefined;
let hasSpoken = false;
let unstarted: ReturnType<typeof setTimeout> | undefined;
let ending: ReturnType<typeof setTimeout> | undefined;

const canSpeak = () => Boolean(window.speechSynthesis) && 'SpeechSynthesisUtterance' in window;

function endIn(ms: number): void {
  clearTimeout(ending);
  ending = setTimeout(() => (isSpeaking.value = false), ms);
}

/** iOS drops speech until some has come straight from a tap. Call this in one whose words come later. */
export function allowSpeech(): void {
  if (canSpeak() && !hasSpoken) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
}

export function speak(text: string, hurried: boolean): void {
  if (!canSpeak()) return void (speechFailed.value = true);
  interrupt();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = t('language-locale');
  const [tongue = ''] = utterance.lang.split('-');
  utterance.rate = hurried ? HURRIED_RATE : 1;
  const deafen = () => {
    isSpeaking.value = true;
    // An end that is never reported must not leave the guide deaf.
    endIn(2000 + 250 * text.length);
  };
  let hasStarted = false;
  utterance.onstart = () => {
    clearTimeout(unstarted);
    hasStarted = hasSpoken = true;
    // A voice of another language starts, and may pass over every word.
    const voices = speechSynthesis.getVoices();
    speechFailed.value = voices.length > 0 && !voices.some(({ lang }) => lang.startsWith(tongue));
    if (utterance === latest) deafen();
  };
  // iOS reports a `cancel` late, on the next utterance, which is then spoken with no events.
  const end = (hasFailed: boolean) => {
    if (utterance !== latest || !(hasStarted || hasFailed)) return;
    latest = undefined;
    endIn(ECHO_MS);
    if (hasFailed) speechFailed.value = true;
  };
  utterance.onend = () => end(false);
  utterance.onerror = ({ error }) => end(error !== 'canceled' && error !== 'interrupted');
  latest = utterance;
  if (hasSpoken || !speechFailed.peek()) deafen();
  if (!hasSpoken) unstarted ??= setTimeout(() => (speechFailed.value = true), LONGEST_DELAY_MS);
  speechSynthesis.speak(utterance);
}

function interrupt(): void {
  if (!latest) return;
  latest = undefined;
  endIn(ECHO_MS);
  speechSynthesis.cancel();
}

export function hush(): void {
  interrupt();
  // Words that were called off before they began are no sign of a browser that cannot speak.
  clearTimeout(unstarted);
  unstarted = undefined;
}
