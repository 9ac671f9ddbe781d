// All of the demonstration that is in the first load: two dialogs, whose insides are fetched.

import { core, model, spoken, t, type MoveView, type State } from '../core';
import { loadStagedQuietly } from '../solid/load';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Loaded';
import type { Cues } from './useCues';

const insides = { load: async () => (await Promise.all([import('./insides'), model.load()]))[0] };

/** Long enough for the first move to be on screen. Safari has no `requestIdleCallback`. */
const SETTLED_MS = 1000;
let isFetched = false;

/** Fetches the demonstration before it is asked for. Returns a function that calls that off. */
export function loadDemonstrationWhenIdle(): () => void {
  // Older browsers remember an `import()` that failed, so none is tried until its files have come.
  const fetchQuietly = () => {
    if (isFetched) return;
    const files = document.querySelector<HTMLMetaElement>('[name=demonstration]')?.content;
    const isWanted = (file: string) =>
      !file.includes('.model-') || file.includes(`/${spoken().tag}.`);
    const fetched = (files?.split(' ') ?? []).filter(isWanted).map(async (file) => {
      const response = await fetch(file);
      if (!response.ok) throw new Error(response.statusText);
      await response.blob();
    });
    Promise.all(fetched)
      .then(insides.load)
      .then(loadStagedQuietly)
      .then(() => (isFetched = true))
      .catch(() => undefined);
  };
  const timer = setTimeout(
    () => ('requestIdleCallback' in window ? requestIdleCallback(fetchQuietly) : fetchQuietly()),
    SETTLED_MS,
  );
  return () => clearTimeout(timer);
}

interface Props {
  state: State;
  move: MoveView;
  cues?: Cues;
  /** For one who has made the move along with it. Without this, Done only closes it. */
  onMade?: () => void;
  onClose: () => void;
}

export function ShowMeHow({ state, move, cues, onMade, onClose }: Props) {
  return (
    <Dialog title={move.name} class="whole" onClose={onClose}>
      <Loaded from={insides}>
        {({ Demonstration }) => (
          <Demonstration
            on={core.ringsOf(state)}
            moving={move.rings}
            cues={cues}
            leadsOn={!!onMade}
            onDone={() => {
              onClose();
              onMade?.();
            }}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

export function NoMatch({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t('no-match')} class="tall" onClose={onClose}>
      <Loaded from={insides}>{({ Mishaps }) => <Mishaps />}</Loaded>
    </Dialog>
  );
}
