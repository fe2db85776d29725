import { fail } from '../../../core/outcome';
import { isUpright } from '../../../gfx/geometry';
import { deleteGame, hasChanged, type ListedGame, type PlayedGame } from '../../../saves/game-list';
import { givenMovesOf } from '../../../saves/origin';
import { type Line, replayLine } from '../../../saves/records/game-record';
import { clearSlot, readSlot, type Slot, slotStamp } from '../../../saves/slots';
import { GAMES, movesPrefix } from '../../../saves/store/keys';
import type { Selector } from '../../../saves/store/store';
import type { ListRow } from '../../../widgets/dialog';
import { fitText, lengthOf } from '../../../widgets/text';
import type { Words } from '../../../words/languages';
import { nameOf } from '../../common/stored-games';
import { formatDate } from '../../kernel/format';
import type { Services } from '../../kernel/services';
import { newSession } from '../../kernel/session/deal-picker';

// What the Games dialog shows of each kind of stored game.

export type RowNeeds = Pick<Services, 'host' | 'device' | 'storage' | 'settings' | 'session' | 'dealer'>;

export interface GameRow {
  readonly listed: ListedGame;
  readonly name: string;
  /** How far it has got, in a word or two. */
  readonly state: string;
  readonly moves: number | undefined;
  readonly date: number | undefined;
  readonly isInHand: boolean;
  /** What `read` and `remove` need to have been loaded. */
  readonly selectors: readonly Selector[];
  /** Where only a result was kept, the bare deal. */
  readonly read: () => Slot;
  /** Whether another tab has changed it since it was listed. */
  readonly hasChanged: () => boolean;
  readonly remove: () => void;
}

const NAME_COLUMNS = 24;
const PACK_CARDS = 104;

const percentHome = ({ home }: Line): number => Math.floor((100 * home) / PACK_CARDS);

function stateOf({ games }: Words, { status, line, result }: PlayedGame): string {
  if (status === 'left') return line && result && line.order > result.order ? games.again : games.earlier;
  if (status === 'playing') return line ? games.progress(percentHome(line)) : games.unfinished;
  return status === 'won' && result?.assisted ? games.assisted : games.statuses[status];
}

function playedRow(needs: RowNeeds, listed: PlayedGame): GameRow[] {
  const { host, storage, session, dealer } = needs;
  const { words } = needs.settings;
  const { id, line, result } = listed;
  const facts: Pick<Line, 'variant' | 'deal'> | undefined = line ?? result;
  if (!facts) return [];
  const { variant, deal } = facts;
  const title = `${words.variants[variant].shortName} ${words.deal(deal)}`;
  const isInHand = id === session.current.id && line?.tag === session.tag;
  const read = (): Slot => {
    if (isInHand) return { ok: true, value: session.current };
    return line ? replayLine(storage, id, line) : { ok: true, value: dealer.labelled(newSession(host, variant, deal)) };
  };
  const row: GameRow = {
    listed,
    // A deal number is of use only whole.
    name: lengthOf(title) <= NAME_COLUMNS ? title : words.deal(deal),
    state: stateOf(words, listed),
    moves: line && line.made - givenMovesOf(line),
    date: line?.saved ?? result?.date,
    isInHand,
    selectors: [movesPrefix(id)],
    read,
    hasChanged: () => hasChanged(storage, listed),
    remove: () => deleteGame(storage, listed),
  };
  return [row];
}

export function rowsOf(needs: RowNeeds, listed: ListedGame): GameRow[] {
  if (listed.kind === 'played') return playedRow(needs, listed);
  const { storage, settings } = needs;
  const slot = listed.kind === 'slot' ? readSlot(storage, listed.slot) : fail(listed.fault);
  const stampNow = (): string | undefined =>
    listed.kind === 'slot' ? slotStamp(storage, listed.slot) : storage.get(GAMES + listed.id);
  const stamp = stampNow();
  const save = slot?.ok ? slot.value : undefined;
  const row: GameRow = {
    listed,
    name: nameOf(settings.words, slot),
    state: save ? settings.words.games.saved : '',
    moves: save?.game.movesMade,
    date: save?.saved,
    isInHand: false,
    selectors: [],
    read: () => slot,
    hasChanged: () => stampNow() !== stamp,
    remove: () =>
      listed.kind === 'slot'
        ? clearSlot(storage, listed.slot)
        : storage.write([{ kind: 'set', key: GAMES + listed.id }]),
  };
  return [row];
}

export function listRows({ host, device, settings: { words } }: RowNeeds, rows: readonly GameRow[]): ListRow[] {
  const widest = (texts: readonly string[]): number => texts.reduce((most, each) => Math.max(most, lengthOf(each)), 0);
  const nameWidth = Math.min(NAME_COLUMNS, widest(rows.map(({ name }) => name)));
  const progressOf = ({ listed, state, moves = 0 }: GameRow): string =>
    listed.kind === 'played' && listed.line && listed.status === 'playing'
      ? `${words.moves(moves)}, ${percentHome(listed.line)}%`
      : state;
  const progressWidth = widest(rows.map(progressOf));
  const today = formatDate(host.now()).slice(0, 10);
  return rows.map((row) => {
    const { name, state, moves, date, isInHand } = row;
    const time = date === undefined ? '' : formatDate(date);
    const when = time.startsWith(today) ? time.slice(11) : time.slice(0, 10);
    const spoken = [
      name,
      moves === undefined ? '' : words.moves(moves),
      state,
      isInHand ? words.games.inHand : '',
      time,
    ];
    const mark = isInHand ? '►' : ' ';
    const text =
      device.touchLayout || isUpright(device.screen)
        ? `${mark}${name}\n ${progressOf(row)}  ${when}`
        : `${mark}${fitText(name, nameWidth)}  ${fitText(progressOf(row), progressWidth)}  ${when}`;
    return { text, spoken: spoken.filter(Boolean).join(', ') };
  });
}
