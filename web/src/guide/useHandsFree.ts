// Gives the guide a voice and an ear. When it calls a move, and when it goes on, is decided in the core.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Advance, HandsFreeCommand, HandsFreeView } from '../core';
import { changeSettings, settings } from '../shell/settings';
import { useEffectEvent } from '../ui/hooks';
import { useWakeLock } from '../ui/wakeLock';
import { useMicrophone, useTaughtWords, type MicrophoneFault } from '../voice/microphone';
import { allowSpeech, hush, isSpeaking, speak } from '../voice/speech';
import { useTimer } from './useTimer';

/** How long "Heard you" shows. */
const HEARD_MS = 800;
/** Below this pace the timer's voice hurries. */
const BRISK_MS = 1500;

interface Options {
  /** `undefined` while the rings are being matched. */
  view: HandsFreeView | undefined;
  /** `undefined` while hands-free is closed. */
  advance: Advance | undefined;
  setAdvance: (advance: Advance | undefined) => void;
  send: (command: HandsFreeCommand) => void;
}

export type HandsFree = ReturnType<typeof useHandsFree>;

export function useHandsFree({ view, advance, setAdvance, send }: Options) {
  const [fault, setFault] = useState<MicrophoneFault>();
  const [heard, setHeard] = useState<object>();
  const { paceMs, speak: speaks } = settings();
  const phase = view?.phase ?? 'ready';
  const isRunning = phase === 'running' || phase === 'waiting' || phase === 'teaching';
  const isStarted = useTimer(view, send);

  const [call, words] = (speaks && view?.words) || [];
  const say = useEffectEvent(() =>
    words ? speak(words, advance === 'timer' && paceMs < BRISK_MS) : hush(),
  );
  // A layout effect, because iOS speaks only if the first words come straight from a tap.
  useLayoutEffect(() => say(), [call, words]);
  useLayoutEffect(() => hush, []);

  useLayoutEffect(() => {
    const timer = heard && setTimeout(() => setHeard(undefined), HEARD_MS);
    return () => clearTimeout(timer);
  }, [heard]);

  const knowsWords = useTaughtWords(advance === 'voice');
  const ear = useMicrophone(!!view?.listens, {
    onHeard(word) {
      setHeard(word === 'next' ? {} : undefined);
      send({ heard: [word, speaks] });
    },
    // The timer stands in for now. It is not saved, since it was not their choice.
    onFault: (fault) => show('timer', fault),
  });
  const followEar = useEffectEvent(() => {
    if (ear?.stage === 'teaching' && phase !== 'teaching') send('teach');
    if (ear?.stage === 'listening' && phase === 'teaching') send({ start: 'voice' });
  });
  useLayoutEffect(() => followEar(), [ear?.stage]);

  function show(advance: Advance | undefined, fault?: MicrophoneFault): void {
    send('stop');
    setFault(fault);
    setAdvance(advance);
  }

  function status() {
    if (!isRunning) return 'paused';
    if (advance === 'timer') return 'timing';
    if (!ear) return 'asking';
    if (heard) return 'heard';
    if (isSpeaking.value) return 'speaking';
    return phase === 'waiting' ? 'waiting' : 'listening';
  }

  return {
    advance,
    fault,
    ear,
    knowsWords,
    isRunning,
    /** `undefined` until it is started. */
    status: isStarted ? status() : undefined,
    /** The move of a phrase that is being called. */
    beat: view?.called || (isStarted && (advance === 'timer' || speaks) ? 0 : undefined),
    staysAwake: useWakeLock(isRunning || phase === 'interrupted'),
    choose: (advance: Advance | undefined) => {
      show(advance);
      if (advance) changeSettings({ advance });
    },
    start: () => {
      if (advance === 'timer' || knowsWords) return send({ start: advance ?? 'timer' });
      if (speaks) allowSpeech();
      send('teach');
    },
    pause: () => send('pause'),
  } as const;
}
