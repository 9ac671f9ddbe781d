import { core } from '../core';
import { useShelvedActivity } from '../shell/activity';
import type { Params } from '../shell/link';
import { storage } from '../shell/storage';
import { Follow } from './Follow';
import { Match } from './Match';
import './guide.css';

export function GuideScreen({ params }: { params: Params }) {
  const { view, send } = useShelvedActivity(
    (arrival) => new core.GuideSession(storage, arrival),
    params,
  );
  return view.screen === 'follow' ? (
    <Follow view={view} send={send} />
  ) : (
    <Match view={view} send={send} />
  );
}
