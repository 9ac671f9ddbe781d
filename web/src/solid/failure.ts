import { signal } from '@preact/signals';

/** Whether 3D has failed on this visit, so that the drawing stands in for it. */
export const solidFailed = signal(false);
