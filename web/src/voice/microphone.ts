// Feeds the microphone to the core's ear. The sound goes nowhere else.

import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hearing, type EarView, type Heard } from '../core';
import { storage } from '../shell/storage';
import { useEffectEvent, useStable } from '../ui/hooks';
import { isSpeaking } from './speech';

export type MicrophoneFault = 'refused' | 'no-microphone';

interface Listener {
  onHeard: (heard: Heard) => void;
  onFault: (fault: MicrophoneFault) => void;
}

const POLL_MS = 30;
/** The most that an analyser holds: two thirds of a second, which outlasts a slow redraw. */
const HELD_SAMPLES = 32768;
/** iOS may end a track for a moment, as a call comes in. It is asked for again, this often. */
const REOPEN_MS = 1000;
const REOPENINGS = 5;

const knowsWords = signal(false);

/** Whether there are any. While `wanted`, the matcher is fetched to find out. */
export function useTaughtWords(wanted: boolean): boolean {
  useLayoutEffect(() => {
    const look = () => (knowsWords.value = hearing().knowsWords(storage));
    // Opening the microphone tries again, and reports it.
    if (wanted) hearing.load().then(look, () => undefined);
  }, [wanted]);
  return knowsWords.value;
}

export function forgetWords(): void {
  hearing().forgetWords(storage);
  knowsWords.value = false;
}

/** An analyser needs no script of its own, as a worklet does, so it works in the single file too. */
function listenTo(stream: MediaStream, report: (view?: EarView, heard?: Heard) => void) {
  const context = new AudioContext();
  const analyser = new AnalyserNode(context, { fftSize: HELD_SAMPLES });
  const source = context.createMediaStreamSource(stream);
  source.connect(analyser);
  const samples = new Float32Array(HELD_SAMPLES);
  const newEar = () => new (hearing().Ear)(context.sampleRate, storage);
  let [ear, taken] = [newEar(), 0];
  let view = ear.view();
  knowsWords.value = view.stage === 'listening';
  const poll = setInterval(() => {
    // iOS suspends the one and mutes the other for Siri, a call or an alarm.
    if (context.state !== 'running') context.resume().catch(() => undefined);
    if (context.state !== 'running' || stream.getTracks()[0]?.muted) return report();
    if (view.stage === 'listening' && !knowsWords.peek()) {
      ear.free();
      ear = newEar();
    }
    const played = Math.round(context.currentTime * context.sampleRate);
    analyser.getFloatTimeDomainData(samples);
    const fresh = samples.subarray(Math.max(0, HELD_SAMPLES - (played - taken)));
    taken = played;
    const heard = isSpeaking.peek() ? undefined : ear.hear(fresh);
    view = ear.view();
    knowsWords.value = view.stage === 'listening';
    report(view, heard);
  }, POLL_MS);
  return () => {
    clearInterval(poll);
    source.disconnect();
    ear.free();
    void context.close();
  };
}

/** Holds the microphone while `wanted`. The ear's view is `undefined` whenever it cannot hear. */
export function useMicrophone(wanted: boolean, listener: Listener): EarView | undefined {
  // As text, so that a poll that changes nothing draws nothing.
  const [shown, show] = useState<string>();
  const onHeard = useEffectEvent(listener.onHeard);
  const onFault = useEffectEvent(listener.onFault);

  useLayoutEffect(() => {
    if (!wanted) return;
    let isWanted = true;
    let stream: MediaStream | undefined;
    let stopListening: (() => void) | undefined;
    const close = () => {
      stopListening?.();
      stream?.getTracks().forEach((track) => track.stop());
      stopListening = stream = undefined;
      show(undefined);
    };
    const tryToOpen = (retries: number) => {
      if (!isWanted) return;
      open().catch((error: unknown) => {
        const isRefused = error instanceof Error && error.name === 'NotAllowedError';
        if (retries > 0) setTimeout(() => tryToOpen(retries - 1), REOPEN_MS);
        else if (isWanted) onFault(isRefused ? 'refused' : 'no-microphone');
      });
    };
    const open = async () => {
      await hearing.load();
      // The ear wants the sound as it is. But with no processing at all, Android
      // takes a Bluetooth headset's microphone and leaves its earpiece silent.
      const echoCancellation = navigator.userAgent.includes('Android');
      const audio = { autoGainControl: false, noiseSuppression: false, echoCancellation };
      stream = await navigator.mediaDevices.getUserMedia({ audio });
      if (!isWanted) return close();
      stream.getTracks()[0]?.addEventListener('ended', () => {
        close();
        setTimeout(() => tryToOpen(REOPENINGS), REOPEN_MS);
      });
      stopListening = listenTo(stream, (view, heard) => {
        show(JSON.stringify(view));
        if (heard) onHeard(heard);
      });
    };
    tryToOpen(0);
    return () => {
      isWanted = false;
      close();
    };
  }, [wanted]);
  return useStable(shown === undefined ? undefined : (JSON.parse(shown) as EarView));
}
