import { TAU } from './flying-cards';

/** The golden section: laps that step by it never come back to the same place. */
const LAP_STEP = 0.618034;

/** A slow swing of whole pixels from -reach to reach, which keeps a kiosk's screen from burning in. */
export const drift = (ms: number, lap: number, reach: number, periodMs: number): number =>
  Math.round(reach * Math.sin(TAU * (ms / periodMs + lap * LAP_STEP)));
