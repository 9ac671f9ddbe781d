import { useState } from 'preact/hooks';
import { core } from '../core';
import { useShelvedActivity } from '../shell/activity';
import { linkedChoice, type Params } from '../shell/link';
import { storage } from '../shell/storage';
import { Follow } from './Follow';
import { ADVANCES } from './HandsFreePanel';
import { Match } from './Match';
import { useHandsFree } from './useHandsFree';
import './guide.css';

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
  return view.screen === 'follow' ? (
    <Follow view={view} send={send} handsFree={handsFree} />
  ) : (
    <Match view={view} send={send} />
  );
}
