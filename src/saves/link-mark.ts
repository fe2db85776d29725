/** Stands between a page's address and a link's code. Apart from link.ts, which the site loads later. */
export const LINK_MARK = '#kosynka=';
