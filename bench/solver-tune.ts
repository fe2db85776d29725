// Improves one set of weights by play, and prints it for the game's tuning in src/games.
// node tools/run-typescript.mjs bench/solver-tune.ts kosynka|forty-thieves solver|hint|length SECONDS
import { CARD_COUNT } from '../src/core/cards';
import { type Game, startGame } from '../src/core/game';
import { cardsHome, isComplete } from '../src/core/position';
import type { LengthWeights, Weights } from '../src/games/tuning';
import { RULES, tuningOf } from '../src/games/variants';
import { Beam } from '../src/solver/beam';
import { hintWith } from '../src/solver/hint';
import { finish } from '../src/solver/job';
import { Search } from '../src/solver/search';
import { strategyFor } from '../src/solver/strategy';
import { cpuMs } from './solver-engines';
import { playOut } from './solver-players';

const FIRST_DEAL = 100_000;
const SOLVER_NODES = 10_000;
const HINT_MOVES = 600;
const BEAM_WIDTH = 30;
/** A beam that dies out counts as a win of this length. */
const LONGEST_WIN = 270;
const RATE = 0.12;

const [family, role, seconds] = process.argv.slice(2);
if (
  !['kosynka', 'forty-thieves'].includes(family ?? '') ||
  !['solver', 'hint', 'length'].includes(role ?? '') ||
  !(Number(seconds) > 0)
) {
  throw new Error('Usage: solver-tune.ts kosynka|forty-thieves solver|hint|length SECONDS');
}
const rules = RULES[family === 'kosynka' ? 'kosynka-10' : 'forty-thieves'];
const search = new Search(rules);
const strategy = strategyFor(tuningOf(rules), 0);
const { hint, length } = tuningOf(rules);
const first = role === 'solver' ? strategy.weights : role === 'hint' ? hint.weights : length;

type Tuned = Weights | LengthWeights;

/** How far a trial moves a weight: less for one that counts ranks or cards, as it is added many times over. */
function spreadOf(name: string): number {
  if (role === 'length') return 20;
  if (name === 'wasteDepth') return 0.7;
  if (/Rank|Depth|Blocked|onLower|Gap|Square/.test(name)) return 3;
  return /Ease|inRun|Runs|home|chain/.test(name) ? 8 : 18;
}

function mapped(weights: Tuned, change: (value: number, name: string) => number): Tuned {
  return JSON.parse(JSON.stringify(weights), (name, value: unknown) =>
    typeof value === 'number' ? change(value, name) : value,
  );
}

/** Moves each weight along its sign. One that is zero plays no part in this game, and stays so. */
function shifted(weights: Tuned, signs: ReadonlyMap<string, number>, distance: number): Tuned {
  return mapped(weights, (value, name) => {
    const moved = value === 0 ? 0 : value + distance * spreadOf(name) * (signs.get(name) ?? 0);
    return name.endsWith('Ease') ? Math.min(100, Math.max(1, moved)) : moved;
  });
}

function merit(game: Game, weights: Tuned): number {
  if ('column' in weights) {
    const whole = mapped(weights, Math.round) as LengthWeights;
    const win = finish(new Beam(rules, whole).run(game.position, BEAM_WIDTH, LONGEST_WIN, { nodes: Infinity }));
    return (LONGEST_WIN - (win?.length ?? LONGEST_WIN)) / 50;
  }
  if (role === 'hint') {
    const { position } = playOut(game, (at) => finish(hintWith(at, { weights, moves: HINT_MOVES }))?.move);
    return isComplete(position) ? 1 : (0.6 * cardsHome(position)) / CARD_COUNT;
  }
  const result = finish(search.run(game.position, { ...strategy, weights }, { nodes: SOLVER_NODES }));
  return Array.isArray(result) ? 0.6 + 0.2 * Math.log(SOLVER_NODES / search.nodes) : 0;
}

// Each deal is played twice, with all weights moved opposite ways at random, and the better side pulls them its way.
const names = Object.keys({ ...first, ...('mobility' in first && first.mobility) });
let weights: Tuned = first;
for (let deal = FIRST_DEAL, done = 0; done < 1; deal++, done = cpuMs() / 1000 / Number(seconds)) {
  const game = startGame(rules, String(deal));
  const signs = new Map(names.map((name) => [name, Math.random() < 0.5 ? -1 : 1]));
  const lead = merit(game, shifted(weights, signs, 1)) - merit(game, shifted(weights, signs, -1));
  weights = shifted(weights, signs, RATE * (1 - 0.8 * done) * lead);
}
console.log(JSON.stringify(mapped(weights, (value) => Math.round(value * 10) / 10)));
