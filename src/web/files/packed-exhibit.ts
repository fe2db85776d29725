/** An exhibit in one HTML file holds the curator's file as a block of text with this id, which its `config` names. */
export const PACKED_EXHIBIT = '#exhibit';

export const packedExhibitIn = (page: Document): HTMLScriptElement | null =>
  page.querySelector<HTMLScriptElement>(`script${PACKED_EXHIBIT}`);
