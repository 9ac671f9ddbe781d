// Feeds the microphone to the core's ear. The sound goes nowhere else.

import { useLayoutEffect, useState } from 'preact/hooks';
import { core, type Heard } from '../core';
import { useEffectEvent } from '../ui/hooks';
import { isSpeaking } from './speech';

export type MicrophoneFault = 'refused' | 'no-microphone';

interface Listener {
  onHeard: (heard: Heard) => void;
  onFault: (fault: MicrophoneFault) => void;
}

const POLL_MS = 30;
/** The most that an analyser holds: two thirds of a second, which outlasts a slow redraw. */
const HELD_SAMPLES = 32768;

/** An analyser needs no script of its own, as a worklet does, so it works in the single file too. */
function listenTo(stream: MediaStream, onHeard: Listener['onHeard']): () => void {
  const context = new AudioContext();
  const analyser = new AnalyserNode(context, { fftSize: HELD_SAMPLES });
  const source = context.createMediaStreamSource(stream);
  source.connect(analyser);
  const [ear, samples] = [new core.Ear(context.sampleRate), new Float32Array(HELD_SAMPLES)];
  let taken = 0;
  const poll = setInterval(() => {
    // iOS suspends it for a call or an alarm.
    if (context.state !== 'running') return void context.resume().catch(() => undefined);
    const played = Math.round(context.currentTime * context.sampleRate);
    analyser.getFloatTimeDomainData(samples);
    const fresh = samples.subarray(Math.max(0, HELD_SAMPLES - (played - taken)));
    taken = played;
    const heard = ear.hear(fresh, isSpeaking.peek());
    if (heard) onHeard(heard);
  }, POLL_MS);
  return () => {
    clearInterval(poll);
    source.disconnect();
    ear.free();
    void context.close();
  };
}

/** Holds the microphone while `wanted`, and says whether it is being heard yet. */
export function useMicrophone(wanted: boolean, listener: Listener): boolean {
  const [isOpen, setOpen] = useState(false);
  const onHeard = useEffectEvent(listener.onHeard);
  const onFault = useEffectEvent(listener.onFault);

  useLayoutEffect(() => {
    if (!wanted) return;
    let isWanted = true;
    let stream: MediaStream | undefined;
    let stopListening: (() => void) | undefined;
    const release = () => stream?.getTracks().forEach((track) => track.stop());
    const fail = (error: unknown) => {
      const isRefused = error instanceof Error && error.name === 'NotAllowedError';
      if (isWanted) onFault(isRefused ? 'refused' : 'no-microphone');
    };
    const open = async () => {
      // The ear wants the sound as it is: it follows the room's level, and knows when the guide speaks.
      const audio = { autoGainControl: false, noiseSuppression: false, echoCancellation: false };
      stream = await navigator.mediaDevices.getUserMedia({ audio });
      if (!isWanted) return release();
      stream.getTracks().forEach((track) => track.addEventListener('ended', fail));
      stopListening = listenTo(stream, (heard) => onHeard(heard));
      setOpen(true);
    };
    open().catch(fail);
    return () => {
      isWanted = false;
      stopListening?.();
      release();
      setOpen(false);
    };
  }, [wanted]);
  return isOpen;
}
