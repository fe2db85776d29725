// One part, as each of these is too small to be worth a request of its own.

export { showChoice } from './choices';
export { confirmExtraTurn } from './extra-turn';
export { showLooks } from './looks';
export { showWaste } from './waste';
