// The row above Back and Next, and what it opens.

import { useState } from 'preact/hooks';
import { play, t, type Stride } from '../core';
import { MirrorSwitch } from '../puzzle/Puzzle';
import { openOverlay } from '../shell/overlay';
import { changeSettings, settings } from '../shell/settings';
import { Switch } from '../ui/controls';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import type { Following } from './following';
import { MoveList } from './MoveList';
import type { HandsFree } from './useHandsFree';

const STRIDES: Stride[] = ['move', 'phrase', 'milestone'];

export function Tools({ view, send, handsFree }: Following & { handsFree: HandsFree }) {
  const [showsMore, setShowsMore] = useState(false);
  const { advance, choose } = handsFree;
  return (
    <>
      <div class="tools">
        {view.stride === 'move' && view.next && (
          <button class="quiet" onClick={() => send('stuck')}>
            <Icon name="stuck" /> {t('guide-stuck')}
          </button>
        )}
        <button class="quiet" onClick={() => send('lost')}>
          <Icon name="lost" /> {t('guide-lost')}
        </button>
        <button
          class="quiet"
          aria-pressed={!!advance && !!view.next}
          disabled={!view.next}
          onClick={() => choose(advance ? undefined : settings().advance)}
        >
          <Icon name="voice" /> {t('hands-free')}
        </button>
        <button class="quiet" aria-haspopup="dialog" onClick={() => setShowsMore(true)}>
          <Icon name="more" /> {t('guide-more')}
        </button>
      </div>
      {showsMore && <More view={view} send={send} onClose={() => setShowsMore(false)} />}
    </>
  );
}

function More({ view, send, onClose }: Following & { onClose: () => void }) {
  const [isListing, setListing] = useState(false);
  const { task, done, total, next } = view;
  const { solid } = settings();
  const choose = (stride: Stride) => {
    send({ stride });
    onClose();
  };
  if (isListing) {
    return <MoveList {...{ task, done, total, onClose }} onJump={(jump) => send({ jump })} />;
  }
  return (
    <Dialog title={t('guide-more')} onClose={onClose}>
      <div class="strides" role="group" aria-label={t('stride')}>
        {STRIDES.map((stride) => (
          <button key={stride} aria-pressed={stride === view.stride} onClick={() => choose(stride)}>
            {t(`stride-${stride}`)} <small class="soft">{t(`stride-${stride}-about`)}</small>
          </button>
        ))}
      </div>
      <div class="row more">
        <button onClick={() => setListing(true)}>
          <Icon name="list" /> {t('list')}
        </button>
        <button onClick={() => send('newTask')}>
          <Icon name="plus" /> {t('guide-new')}
        </button>
        <button
          onClick={() => openOverlay('share', import('../share/Share'), { task, done }, play.load)}
        >
          <Icon name="share" /> {t('share')}
        </button>
      </div>
      <div>
        <MirrorSwitch />
        <Switch
          label={t('guide-solid')}
          value={solid}
          onChange={(solid) => changeSettings({ solid })}
        />
      </div>
      {next && <p class="soft small">{[next.why, view.milestone].join(t('sentence-separator'))}</p>}
      <p class="soft small">{view.counts}</p>
    </Dialog>
  );
}
