import { useState } from 'preact/hooks';
import { core, model } from '../core';
import { useShelvedActivity } from '../shell/activity';
import { useBackToClose } from '../shell/history';
import { linkedChoice, type Params } from '../shell/link';
import { storage } from '../shell/storage';
import { Loaded } from '../ui/Loaded';
import { Follow } from './Follow';
import { ADVANCES } from './HandsFreePanel';
import { Match } from './Match';
import { useHandsFree } from './useHandsFree';
import './guide.css';

const reading = { load: async () => (await Promise.all([import('./Read'), model.load()]))[0] };

export function GuideScreen({ params }: { params: Params }) {
  const [advance, setAdvance] = useState(() => linkedChoice(params, 'go', ADVANCES));
  const { view, send } = useShelvedActivity(
    (visit) => new core.GuideSession(storage, visit),
    params,
    (place) => ({ ...place, go: advance }),
  );
  const handsFree = useHandsFree({
    view: view.screen === 'follow' ? view.handsFree : undefined,
    advance,
    setAdvance,
    send: (handsFree) => send({ handsFree }),
  });
  useBackToClose(view.screen === 'read', () => send('cancel'));
  if (view.screen === 'read') {
    return <Loaded from={reading}>{({ Read }) => <Read view={view} send={send} />}</Loaded>;
  }
  return view.screen === 'follow' ? (
    <Follow view={view} send={send} handsFree={handsFree} />
  ) : (
    <Match view={view} send={send} />
  );
}
