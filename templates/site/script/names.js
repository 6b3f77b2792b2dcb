// Where this release is. Names of caches begin with the site's address, since other sites may
// share its origin.

export const SITE = new URL("../../", import.meta.url).href;
/** The address of its folder, which also names its cache and the lock of a tab that shows it. */
export const RELEASE = new URL("../", import.meta.url).href;
/** The cache in which the worker leaves its downloads for the service worker. */
export const ARRIVALS = `${SITE}#arrivals`;
