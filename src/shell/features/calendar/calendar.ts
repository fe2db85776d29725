import { dailyDeal } from '../../../deals/daily';
import { addDays, type Day, dayStreak, localDay, weekdayOf } from '../../../deals/days';
import { parOf } from '../../../deals/par';
import { RULES } from '../../../games/variants';
import { countedResults, daysWon, readResults } from '../../../saves/results';
import { RESULTS } from '../../../saves/store/keys';
import { type Button, button, type GridCell, type GridPart, type TextPart } from '../../../widgets/dialog';
import { gameChoice } from '../../common/game-choice';
import { withRecords } from '../../common/with-records';
import type { Feature } from '../../kernel/feature';
import type { Services } from '../../kernel/services';
import { DAY_MARKS, type DayMark, marksOf } from './day-marks';

type Needs = Pick<Services, 'host' | 'storage' | 'settings' | 'feedback' | 'session' | 'dealer' | 'dialogs' | 'input'>;

const WEEKS = 6;

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;

/** Six weeks from a Monday, with gaps for the days of other months. */
function daysOfMonth(first: Day): (Day | undefined)[] {
  const days = Array.from({ length: 7 * WEEKS }, (_, index) => addDays(first, index - weekdayOf(first)));
  return days.map((day) => (firstOfMonth(day) === first ? day : undefined));
}

function showCalendar({ host, storage, settings, feedback, session, dealer, dialogs }: Needs): void {
  const results = countedResults(readResults(storage));
  const words = settings.words.calendar;
  const today = localDay(host.now());
  let month = firstOfMonth(today);
  let streakText = '';
  const monthName = (): string => `${words.months[Number(month.slice(5, 7)) - 1]} ${month.slice(0, 4)}`;
  const grid: GridPart = {
    kind: 'grid',
    get label() {
      return monthName();
    },
    headings: words.weekdays,
    rows: WEEKS,
    cells: [],
    selected: daysOfMonth(month).indexOf(today),
  };
  const refresh = (): void => {
    const won = daysWon(results, game.variant, today);
    const cellFor = (day: Day): GridCell => {
      const date = Number(day.slice(8));
      const marks = won.has(day) ? marksOf(results, game.variant, day) : [];
      const notes = [...(day === today ? [words.today] : []), ...marks.map((mark) => words.marks[mark])];
      const spoken = [settings.words.deals.day(date, Number(day.slice(5, 7))), ...notes].join(', ');
      const text = date + marks.map((mark) => DAY_MARKS[mark]).join('');
      return { text, spoken, shaded: won.has(day), framed: day === today, disabled: day > today };
    };
    const { current, longest } = dayStreak(won, today);
    grid.cells = daysOfMonth(month).map((day) => (day === undefined ? undefined : cellFor(day)));
    streakText = longest > 0 ? words.streak(current, longest) : words.noStreak;
  };
  const game = gameChoice(settings, settings.options.variant, refresh);
  const turn = (label: string, days: number): Button => ({
    ...button(label, () => {
      month = firstOfMonth(addDays(month, days));
      refresh();
      grid.selected = grid.cells.map((cell) => cell && !cell.disabled).lastIndexOf(true);
      feedback.announce(monthName());
    }),
    stays: true,
    enabled: () => firstOfMonth(addDays(month, days)) <= today,
  });
  const play = (): void => {
    const day = daysOfMonth(month)[grid.selected] ?? today;
    const deal = dailyDeal(RULES[game.variant], day);
    const isInHand = session.game.rules.variant === game.variant && session.game.deal === deal;
    if (isInHand && session.isOver) dealer.deal(game.variant, deal);
    else dealer.openNamed(game.variant, deal);
  };
  const legend = Object.entries(DAY_MARKS).map(([mark, sign]) => `${sign} ${words.marks[mark as DayMark]}`);
  const streak: TextPart = {
    kind: 'text',
    centred: true,
    get text() {
      return `${legend.join('  ')}\n${streakText}`;
    },
    get spoken() {
      return streakText;
    },
  };
  refresh();
  dialogs.show({
    get title() {
      return words.title(monthName());
    },
    columns: 46,
    parts: [game.part, grid, streak],
    buttons: [
      button(settings.words.buttons.play, play),
      turn(words.earlier, -1),
      turn(words.later, 31),
      button(settings.words.buttons.close),
    ],
    focus: grid,
  });
}

export const calendar = (needs: Needs): Feature => ({
  commands: [{ id: 'daily', run: () => withRecords(needs, [RESULTS], () => showCalendar(needs)) }],
  status(line) {
    const { session, settings } = needs;
    const { game, origin } = session.current;
    if (!origin?.day || session.canUndo || settings.isClassic) return line;
    const par = settings.words.moves(parOf(game.rules, game.deal));
    return { ...line, message: line.message ?? settings.words.calendar.par(par) };
  },
});
