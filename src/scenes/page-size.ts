/** How much text a page of the attract show holds. */
export const PAGE_COLUMNS = 56;
export const PAGE_LINES = 12;
