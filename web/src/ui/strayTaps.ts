// A control that has just appeared under the finger ignores the second half of a double tap,
// and the click that ends a press on something else.
//
// A control is known by its element and its words. One that keeps its job while its words change,
// or changes its job while they stay, says what it does in `data-meaning`.

/** From the end of one tap to the start of the next. Nobody reads a new control and aims so soon. */
export const DOUBLE_TAP_MS = 400;
/** A press that moves less than this many pixels is a tap. */
export const TAP = 6;
/** How far a finger drifts between the two, in pixels, and how finely that area is looked over. */
const DRIFT = 32;
const PROBES = [-1, -0.5, 0, 0.5, 1].map((part) => part * DRIFT);

const CONTROLS = 'button, a[href], summary, input, select, dialog, [data-meaning]';

interface Tap {
  endedAt: number;
  x: number;
  y: number;
  control: Element | undefined;
  box: DOMRect | undefined;
  /** What could be tapped around it, as the finger came down. */
  around: Map<Element, { meaning: string; box: DOMRect }>;
}

/** The latest press, unless it was stray. */
let press: Tap | undefined;
/** That press, and any tap that ended just before it. */
let recent: Tap[] = [];
let liftedAt = -Infinity;
let pressedKey: KeyboardEvent | undefined;
let lastKey: { key: string; at: number; meaning: string | undefined } | undefined;
/** A slider moves as it is pressed, with no click to cancel. */
let heldSlider: { slider: HTMLInputElement; value: string } | undefined;

function controlAt(target: EventTarget | null): Element | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest('label') ?? target.closest(CONTROLS) ?? undefined;
}

function meaningOf(control: Element): string {
  const stated = control.getAttribute('data-meaning') ?? control.getAttribute('aria-label');
  return stated ?? (control.matches('dialog') ? '' : control.textContent);
}

function contains({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  return x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;
}

/** Whether `event` is on a control that has come under the finger since `tap` began. */
function isNewSince(tap: Tap, { target, clientX: x, clientY: y }: MouseEvent): boolean {
  const control = controlAt(target);
  const isNear = Math.max(Math.abs(x - tap.x), Math.abs(y - tap.y)) <= DRIFT;
  // A whole hand may come down on a large control, so all that it covered counts as near.
  const wasCovered = tap.box && !tap.control?.isConnected && contains(tap.box, x, y);
  if (!control || !(isNear || wasCovered)) return false;
  const before = tap.around.get(control);
  if (before?.meaning !== meaningOf(control)) return true;
  // A phone gives a near miss to the closest control, so a miss alone proves nothing.
  const now = control.getBoundingClientRect();
  const hasMoved = now.x !== before.box.x || now.y !== before.box.y;
  return control !== tap.control && hasMoved && !contains(before.box, x, y);
}

function isStrayTap(event: MouseEvent): boolean {
  return recent.some((tap) => isNewSince(tap, event));
}

function tapAt({ target, clientX: x, clientY: y }: MouseEvent): Tap {
  const near = PROBES.flatMap((dx) =>
    PROBES.map((dy) => document.elementFromPoint(x + dx, y + dy)),
  );
  const controls = new Set([target, ...near].flatMap((element) => controlAt(element) ?? []));
  const seen = (control: Element) =>
    [control, { meaning: meaningOf(control), box: control.getBoundingClientRect() }] as const;
  const control = controlAt(target);
  const box = control?.getBoundingClientRect();
  return { endedAt: -Infinity, x, y, control, box, around: new Map([...controls].map(seen)) };
}

function endTap({ timeStamp }: MouseEvent): void {
  const tap = press;
  if (!tap) return;
  tap.endedAt = timeStamp;
  // On a slow phone, the time for reading starts only when the result is drawn.
  requestAnimationFrame(() => (tap.endedAt = Math.max(tap.endedAt, performance.now())));
}

/** iOS stamps every key with 0. */
export const stampOf = (event: Event) => event.timeStamp || performance.now();

/** The same for a key: pressed twice or held, it does not go on to mean something else. */
export function isStrayKey(event: KeyboardEvent, meaning: string): boolean {
  const [{ key, repeat }, timeStamp] = [event, stampOf(event)];
  const again = lastKey?.key === key && (repeat || timeStamp - lastKey.at <= DOUBLE_TAP_MS);
  if (again && lastKey?.meaning !== meaning) return true;
  lastKey = { key, at: timeStamp, meaning };
  return false;
}

/** What the last tap or key did is not wanted twice, so the second half of a double tap is stray. */
export function countOnce(): void {
  for (const tap of recent) tap.around.clear();
  if (lastKey) lastKey.meaning = undefined;
}

function isStrayClick(event: MouseEvent): boolean {
  if (!event.isTrusted) return false;
  // A click with no count comes from a key, or from assistive technology.
  if (event.detail === 0) {
    const [control, key] = [controlAt(event.target), pressedKey];
    pressedKey = undefined;
    const byKey = key?.key === 'Enter' || key?.key === ' ';
    return !!control && byKey && isStrayKey(key, meaningOf(control));
  }
  // Assistive technology may also give a count, with no press before it.
  if (event.timeStamp - liftedAt > DOUBLE_TAP_MS) return false;
  if (isStrayTap(event)) return true;
  endTap(event);
  return false;
}

export function ignoreStrayTaps(): void {
  const first = <K extends keyof WindowEventMap>(
    name: K,
    heard: (event: WindowEventMap[K]) => void,
  ) => addEventListener(name, heard, true);
  first('keydown', (event) => {
    pressedKey = event;
    heldSlider = undefined;
  });
  first('pointerdown', (event) => {
    if (!event.isPrimary) return;
    recent = recent.filter((tap) => event.timeStamp - tap.endedAt <= DOUBLE_TAP_MS).slice(-1);
    press = isStrayTap(event) ? undefined : tapAt(event);
    if (press) recent.push(press);
    else event.stopPropagation();
    const slider = event.target;
    const isSlider = slider instanceof HTMLInputElement && slider.type === 'range';
    heldSlider = isSlider && !press ? { slider, value: slider.value } : undefined;
  });
  first('pointerup', (event) => {
    liftedAt = event.timeStamp;
    if (event.isPrimary) endTap(event);
  });
  // This is what opens a menu or focuses a field. A touch sends it as the finger lifts.
  first('mousedown', (event) => isStrayTap(event) && event.preventDefault());
  first('input', (event) => {
    if (!heldSlider || event.target !== heldSlider.slider) return;
    heldSlider.slider.value = heldSlider.value;
    event.stopPropagation();
  });
  first('click', (event) => {
    if (!isStrayClick(event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
