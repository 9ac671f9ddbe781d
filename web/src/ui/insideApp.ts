const APPS = /MicroMessenger| QQ\/|Weibo|DingTalk|AlipayClient|Lark\/| Line\/|FBA[NV]|Instagram/;
/** Android's mark for a view inside any app. Some real browsers are built on such a view. */
const VIEW = /; wv\)(?!.*(VivoBrowser|SogouMobileBrowser|HeyTapBrowser))/;

/**
 * Whether this is a browser inside another app, where printing and downloads do nothing.
 * They fail without an error, so only the browser's name can tell.
 */
export function isInsideApp(browser: { userAgent: string; standalone?: boolean }): boolean {
  const { userAgent, standalone } = browser;
  // On iOS every real browser says Safari, but a page on the home screen may not.
  const isIosView = /iP(hone|ad)(?!.*Safari)/.test(userAgent) && !standalone;
  return APPS.test(userAgent) || VIEW.test(userAgent) || isIosView;
}
