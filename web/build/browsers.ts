/** The oldest browsers that the page is built for. */
export const OLDEST = { safari: '16.0', chrome: '100', firefox: '110' };
