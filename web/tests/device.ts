// What a phone does round the page.

import type { Page } from '@playwright/test';
import { expect } from './support.ts';

export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Counts the wake locks and the microphones that the page holds. The latest is `track`, as `asked` for. */
export const countHeld = (page: Page) =>
  page.addInitScript(`
    window.held = { locks: 0, microphones: 0 };
    navigator.wakeLock.request = async () => {
      if (window.refusesLock) throw new DOMException('', 'NotAllowedError');
      held.locks++;
      return { release: () => held.locks-- };
    };
    navigator.mediaDevices.getUserMedia = async ({ audio }) => {
      if (window.isInCall) throw new DOMException('', 'NotReadableError');
      const { stream } = new AudioContext().createMediaStreamDestination();
      held.microphones++;
      [window.track, window.asked] = [stream.getTracks()[0], audio];
      track.stop = () => held.microphones--;
      return stream;
    };
  `);

export const expectHeld = (page: Page, locks: number, microphones = 0) =>
  expect.poll(() => page.evaluate('held')).toEqual({ locks, microphones });
