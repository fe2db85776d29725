/** The sixteen palette entries, by their part in the picture. A palette file lists them in this order. */
export const Colour = {
  black: 0,
  white: 1,
  silver: 2,
  slate: 3,
  felt: 4,
  leaf: 5,
  red: 6,
  wine: 7,
  navy: 8,
  sky: 9,
  gold: 10,
  ochre: 11,
  skin: 12,
  tan: 13,
  brown: 14,
  pine: 15,
} as const;

/** In a sprite, a pixel that lets the background through. It never reaches the screen. */
export const CLEAR = 255;

/** The letter for each palette entry in a picture file; `.` is clear. Capitals are the darker shades. */
export const COLOUR_LETTERS = 'kwsSGgrRBbyYfFnP';
