import { signal } from '@preact/signals';
import { isVisible } from '../ui/visibility';

/** Whether 3D has failed, so that the drawing stands in for it. */
export const solidFailed = signal(false);

const RETRY_MS = 500;
let mayRetry = true;

/** iOS takes WebGL from a page in the background, and may say so only once it is back. */
export function loseSolid(): void {
  solidFailed.value = true;
  // Only once, since a device that is short of memory would take it again.
  if (mayRetry && isVisible.peek()) setTimeout(() => (solidFailed.value = false), RETRY_MS);
  mayRetry = false;
}

isVisible.subscribe((isBack) => {
  if (isBack) [solidFailed.value, mayRetry] = [false, true];
});
