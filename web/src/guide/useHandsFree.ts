// Plays the core's beats, and goes on at the end of them or at a word. It outlasts "I lost my place".

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Advance, FollowView } from '../core';
import { changeSettings, settings } from '../shell/settings';
import { openDialogs } from '../ui/Dialog';
import { useEffectEvent, useStable } from '../ui/hooks';
import { isVisible } from '../ui/visibility';
import { useWakeLock } from '../ui/wakeLock';
import { useMicrophone, type MicrophoneFault } from '../voice/microphone';
import { hush, isSpeaking, speak } from '../voice/speech';

/** How long "Heard you" shows, and the silence before a call is answered. */
const ANSWER_MS = 800;
/** Below this pace the voice hurries. */
const BRISK_MS = 1500;

interface Options {
  /** `undefined` while the rings are being matched. */
  view: FollowView | undefined;
  /** `undefined` while hands-free is closed. */
  advance: Advance | undefined;
  setAdvance: (advance: Advance | undefined) => void;
  onNext: () => void;
}

export type HandsFree = ReturnType<typeof useHandsFree>;

export function useHandsFree({ view, advance, setAdvance, onNext }: Options) {
  const [phase, setPhase] = useState<'ready' | 'running' | 'paused' | 'interrupted'>('ready');
  const [fault, setFault] = useState<MicrophoneFault>();
  const [answer, setAnswer] = useState<{ to: 'word' | 'call' }>();
  const { paceMs, speak: speaks } = settings();

  // The beat belongs to one screen of moves, and starts again with the next.
  const screen = useStable([view?.state, view?.done, view?.stride]);
  const [cursor, setCursor] = useState({ screen, beat: 0, repeated: false });
  const { beat, repeated } = cursor.screen === screen ? cursor : { beat: 0, repeated: false };
  const { words, ms = 0 } = view?.beats[beat] ?? {};

  const isRunning = phase === 'running';
  const isLive = isRunning && !!view && isVisible.value && openDialogs.value === 0;
  const isBeating = isLive && answer?.to !== 'call';
  const atGoal = !!view && !view.next;

  const call = useEffectEvent(() => {
    if (isBeating && speaks && words) speak(words, paceMs < BRISK_MS);
    else if (!atGoal && words !== '') hush();
    if (atGoal) setPhase('ready');
  });
  // A layout effect, because iOS speaks only if the first words come straight from a tap.
  useLayoutEffect(() => call(), [isBeating, speaks, screen, beat, words]);
  useLayoutEffect(() => hush, []);

  const isLast = beat + 1 === view?.beats.length;
  const isTimed = isBeating && !atGoal && (advance !== 'voice' || (speaks && !isLast));
  const endBeat = useEffectEvent(() =>
    isLast ? onNext() : setCursor({ screen, beat: beat + 1, repeated }),
  );
  const spent = useMemo(() => ({ screen, beat, ms: 0 }), [screen, beat]);
  useLayoutEffect(() => {
    if (!isTimed) return;
    const started = performance.now();
    // A move is given its time afresh after a stop, but the minutes to a milestone are not.
    const left = Math.max(ms - spent.ms, Math.min(ms, 2 * paceMs));
    const timer = setTimeout(() => endBeat(), left);
    return () => {
      clearTimeout(timer);
      spent.ms += performance.now() - started;
    };
  }, [isTimed, spent, ms, paceMs]);

  // A timer that took up again by itself after a phone call would lose the place.
  const isInterrupted = !isVisible.value && isRunning && advance === 'timer';
  useLayoutEffect(() => {
    if (isInterrupted) setPhase('interrupted');
  }, [isInterrupted]);

  useLayoutEffect(() => {
    const timer = answer && setTimeout(() => setAnswer(undefined), ANSWER_MS);
    return () => clearTimeout(timer);
  }, [answer]);

  const isListening = useMicrophone(isLive && advance === 'voice', {
    onHeard(heard) {
      setAnswer({ to: heard });
      if (heard === 'word') onNext();
      else setCursor({ screen, beat: 0, repeated: true });
    },
    onFault(fault) {
      choose('timer');
      setFault(fault);
    },
  });

  function choose(advance: Advance | undefined): void {
    setPhase('ready');
    setFault(undefined);
    setAdvance(advance);
    if (advance) changeSettings({ advance });
  }

  function status() {
    if (!isRunning) return 'paused';
    if (advance === 'timer') return 'timing';
    if (!isListening) return 'asking';
    if (answer?.to === 'word') return 'heard';
    if (isSpeaking.value && !answer) return 'speaking';
    return repeated ? 'waiting' : 'listening';
  }

  return {
    advance,
    choose,
    fault,
    isRunning,
    /** `undefined` until it is started. */
    status: phase === 'ready' ? undefined : status(),
    /** The move of a phrase that is being called. */
    beat: phase !== 'ready' && (advance === 'timer' || speaks) ? beat : undefined,
    staysAwake: useWakeLock(isRunning || phase === 'interrupted'),
    start: () => setPhase('running'),
    pause: () => setPhase('paused'),
  } as const;
}
