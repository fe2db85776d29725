import { type Card, rankOf, suitOf } from '../../core/cards';
import { FIRST_COLUMN, FIRST_FOUNDATION, isColumn, PACK, type Pile, WASTE } from '../../core/position';
import type { Refusal } from '../../core/rules';
import type { FileFault } from '../../saves/faults';
import { type CardNamer, excerpt } from '../common';
import type * as en from '../en/faults';

// Cards and piles stand in the nominative, so that a screen reader can put their full names in place of the signs.

const RANKS = 'туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король';
const SUITS = ['треф', 'пик', 'червей', 'бубен'];

/** The number with its noun: as after 1, after 2, and after 5. */
export function counted(count: number, one: string, few: string, many: string): string {
  const form = new Intl.PluralRules('ru').select(count);
  return `${count} ${form === 'one' ? one : form === 'few' ? few : many}`;
}

const cardName = (card: Card): string => `${RANKS.split(' ')[rankOf(card) - 1]} ${SUITS[suitOf(card)]}`;

function pileName(pile: Pile): string {
  if (pile === PACK) return 'колода';
  if (pile === WASTE) return 'сброс';
  return isColumn(pile) ? `столбец ${pile - FIRST_COLUMN + 1}` : `дом ${pile - FIRST_FOUNDATION + 1}`;
}

function refusal(fault: Refusal, name: CardNamer): string {
  switch (fault.code) {
    case 'bad-move':
      return `«${excerpt(fault.text)}» — не ход. Ходы пишут так: d, r, w-f, t7-t2/3.`;
    case 'no-such-pile':
      return `В этой игре нет такого места: ${pileName(fault.pile)}.`;
    case 'empty-pile':
      return `Здесь нет карт: ${pileName(fault.pile)}.`;
    case 'not-enough-cards':
      return `Здесь нет столько карт: ${pileName(fault.pile)}.`;
    case 'run-too-long':
      return fault.emptyColumns === 0
        ? 'Можно перенести только 1 карту: нет запасного пустого столбца.'
        : `Через ${counted(fault.emptyColumns, 'пустой столбец', 'пустых столбца', 'пустых столбцов')} можно перенести только ${counted(fault.limit, 'карту', 'карты', 'карт')}.`;
    case 'too-many-moves':
      return `В партии не больше ${fault.limit} ходов. Отмените ход или начните новую.`;
    case 'no-foundation':
      return `${name(fault.card)} пока не подходит ни к одному дому.`;
    case 'foundation-order':
    case 'column-order':
      return fault.takes.length === 0
        ? `Здесь лежит ${name(fault.onto)}: сверху ничего не кладут.`
        : `Здесь лежит ${name(fault.onto)}: подойдёт только ${fault.takes.map(name).join(' или ')}.`;
    default:
      return {
        'game-over': 'Все карты собраны. Партия окончена.',
        'pack-empty': 'Колода кончилась.',
        'pack-not-empty': 'Сброс переворачивают, только когда кончится колода.',
        'nothing-to-turn': 'И колода, и сброс пусты.',
        'no-turning': 'В этой игре колоду проходят только один раз.',
        'face-down': 'Закрытую карту двигать нельзя.',
        'same-pile': 'Карта уже лежит здесь.',
        'bad-target': 'В колоду и в сброс карты не кладут.',
        'one-card-only': 'Так можно перенести только одну карту.',
        'not-a-run': 'Вместе переносят только ряд: по убыванию и в масть.',
        'stays-home': 'В этой игре карты из дома не возвращаются.',
        'between-foundations': 'Из дома в дом карты не перекладывают.',
        'needs-ace': 'Дом начинается с туза.',
        'needs-king': 'В пустой столбец кладут только короля или ряд, начатый с короля.',
      }[fault.code];
  }
}

function fileFault(fault: FileFault, name: CardNamer): string {
  switch (fault.code) {
    case 'illegal-move':
      return `Ход ${fault.number}, «${excerpt(fault.text)}», нарушает правила. ${refusal(fault.refusal, name)}`;
    case 'file-too-large':
      if ('depth' in fault) return `В файле больше ${fault.depth} вложенных скобок.`;
      if ('tooManyValues' in fault) return 'В файле больше значений, чем может быть в самой большой копии.';
      return `Файл больше ${fault.megabytes} МБ, а это предел.`;
    case 'too-many-moves':
      return `В ${fault.inAll ? 'файле' : 'партии'} больше ${fault.limit} ходов, а это предел.`;
    case 'bad-link':
      return 'limit' in fault
        ? `Ссылка длиннее ${fault.limit} знаков, а это предел.`
        : 'Ссылка оборвана или повреждена.';
    case 'newer-version':
      return `Запись сделана более новой версией игры (формат ${fault.version}).`;
    case 'missing-field':
      return `Не хватает поля «${excerpt(fault.field)}».${fault.found ? ` Может быть, «${excerpt(fault.found)}» — опечатка?` : ''}`;
    case 'repeated-field':
      return `Поле «${excerpt(fault.field)}» встречается дважды.`;
    case 'bad-field':
      if ('length' in fault)
        return `Поле «${excerpt(fault.field)}» слишком длинное, знаков в нём: ${fault.length}. Предел: ${fault.limit}.`;
      if ('entries' in fault)
        return `В поле «${excerpt(fault.field)}» слишком много записей: ${fault.entries}. Предел: ${fault.limit}.`;
      return `В поле «${excerpt(fault.field)}» не может стоять ${excerpt(fault.value)}.`;
    default:
      return {
        'empty-file': 'Файл пуст.',
        'cut-short': 'Файл оборван: не хватает конца.',
        'not-json': 'Файл повреждён: это не JSON.',
        'not-a-save': 'Это не сохранение «Косынки».',
        'bad-encoding': 'Файл в незнакомой кодировке. Сохраните его в UTF-8.',
        'is-backup': 'Это полная копия, а не одна партия. Откройте её через меню «Игра», «Партии», «Файлы».',
        'unquoted-deal': 'Такой длинный номер расклада нужно взять в кавычки, иначе последние цифры теряются.',
      }[fault.code];
  }
}

export const faults: typeof en.faults = {
  cardName,
  pileName,
  refusal,
  fileFault,
  badVariant: (value, known) =>
    `Игры «${excerpt(value)}» нет. Есть ${known.slice(0, -1).join(', ')} и ${known.at(-1)}.`,
  badDeal: (value) => `Расклад «${excerpt(value)}» — не целое число от 1 до 99999999999999999999.`,
  dealNames: (names) => `Вместо номера можно указать: ${names}.`,
};
