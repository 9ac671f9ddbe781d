import { signal } from '@preact/signals';

const read = () => !document.hidden && document.visibilityState !== 'hidden';

/** False behind another app or tab. */
export const isVisible = signal(read());
document.addEventListener('visibilitychange', () => (isVisible.value = read()));
