import { cardsHome } from '../../../core/position';
import { givenMovesOf } from '../../../saves/origin';
import { countedResults, readResults, statisticsOf } from '../../../saves/results';
import { RESULTS } from '../../../saves/store/keys';
import type { TextPart } from '../../../widgets/dialog';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'storage' | 'settings' | 'session'>;

/** The cards at home in a game that is not won. The player's best joins them once the results have been read. */
export function scoreText({ storage, settings, session }: Needs): TextPart {
  const { current } = session;
  const { ending: words, cards } = settings.words;
  const home = cardsHome(current.game.position);
  const figure = words.score(cards(home));
  let line = `${figure}.`;
  storage.whenRead([RESULTS], (isKnown) => {
    if (!isKnown || givenMovesOf(current) > 0) return;
    const results = countedResults(readResults(storage));
    const own = results.find(({ id }) => id === current.id);
    const bestOf = (some: typeof results): number => statisticsOf(some, current.game.rules.variant).bestScore;
    const [best, before] = [bestOf(results), bestOf(results.filter((each) => each !== own))];
    if (home === best && best > before) line = before > 0 ? words.record(figure, `${before}`) : words.first(figure);
    else if (best > 0) line = words.best(figure, `${best}`);
  });
  return {
    kind: 'text',
    centred: true,
    get text() {
      return line;
    },
  };
}
