// A demonstration for full hands: it says each caption, and goes on at a word.

import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../core';
import { changeSettings, settings } from '../shell/settings';
import { isVisible } from '../ui/visibility';
import { useWakeLock } from '../ui/wakeLock';
import { useMicrophone, type MicrophoneFault } from '../voice/microphone';
import { hush, isSpeaking, speak, speechFailed } from '../voice/speech';

/** What is on from the start, whatever the settings say. */
export interface Cues {
  listens?: boolean;
  speaks?: boolean;
}

interface Options {
  caption: string;
  /** The caption is said again when this changes. */
  take: number;
  onNext: () => void;
  onWait: () => void;
}

export function useCues(atFirst: Cues, { caption, take, onNext, onWait }: Options) {
  const [speaks, setSpeaks] = useState(!!atFirst.speaks || settings().speakCaptions);
  const [listens, setListens] = useState(!!atFirst.listens);
  const [fault, setFault] = useState<MicrophoneFault>();
  useWakeLock(true);

  const ear = useMicrophone(listens && isVisible.value, {
    onHeard: (word) => (word === 'next' ? onNext() : onWait()),
    onFault(fault) {
      setListens(false);
      setFault(fault);
    },
  });

  const isTeaching = ear?.stage === 'teaching';
  useLayoutEffect(() => {
    if (!speaks || isTeaching) return;
    speak(caption, false);
    return hush;
  }, [speaks, isTeaching, caption, take]);

  const listening = isTeaching ? 'voice-about' : isSpeaking.value ? 'speaking' : 'listening';
  return {
    speaks,
    listens,
    ear,
    status: listens ? t(`hands-free-${ear ? listening : 'asking'}`) : undefined,
    warning: fault ? t(`how-${fault}`) : speaks && speechFailed.value && t('hands-free-no-voice'),
    toggleSpeech: () => {
      setSpeaks(!speaks);
      changeSettings({ speakCaptions: !speaks });
    },
    toggleListening: () => {
      setFault(undefined);
      setListens(!listens);
    },
  };
}
