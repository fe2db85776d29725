const FRAME_MS = 16;
/** The share of the way by which a hand overshoots, and the most in pixels. */
const OVERSHOOT = { share: 0.12, most: 20 };

/** The smoothest movement from rest to rest, which is how an arm moves. */
const ease = (time: number) => time ** 3 * (10 - 15 * time + 6 * time ** 2);

/** A hand's way to a point, a step for each frame: it speeds up, slows down, overshoots and comes back. */
export function handPath(from, to, ms = 320) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const over = Math.min(OVERSHOOT.share, OVERSHOOT.most / Math.hypot(across, down));
  const steps = Math.max(4, Math.round(ms / FRAME_MS));
  return Array.from({ length: steps }, (_, step) => {
    const time = (step + 1) / steps;
    const share = time < 0.75 ? (1 + over) * ease(time / 0.75) : 1 + over * (1 - ease((time - 0.75) / 0.25));
    return { point: { x: Math.round(from.x + share * across), y: Math.round(from.y + share * down) }, ms: ms / steps };
  });
}
