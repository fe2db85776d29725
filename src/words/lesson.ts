import type { Language } from './languages';

const en = {
  titles: { kosynka: 'Lesson: Kosynka', thieves: 'Lesson: Forty Thieves' },
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  leave: 'Leave',
  again: 'Show',
  topics: {
    alternate:
      'Bring all the cards home to the eight piles at the top. Columns build down, red on black and black on red.',
    draw: 'A face-down card turns up once it is free. When nothing on the table helps, draw from the pack.',
    waste: 'Drawn cards lie in the waste, and its top card can be played. The pack turns over only once.',
    run: 'Cards in order move together, as a run. Take it by its highest card.',
    king: 'An empty column takes only a king. This one is hiding a card.',
    ace: 'An ace starts a pile at home. Each is built up in one suit, to the king.',
    clear: 'Bring all the cards home to the eight piles at the top. Columns build down in suit. This move empties one.',
    park: 'An empty column takes any card, so it is your best tool. The ace is buried: park the card that covers it.',
    freed: 'The ace is free, thanks to the empty column. It starts a pile at home, built up in suit.',
    shortcut: 'Cards move one at a time, but an empty column lets two go together. Two let four.',
    drawOnce: 'Draw when nothing on the table helps. There is only one pass through the pack.',
    wasteInSuit: 'Only the top card of the waste can be played. Use it now, before the next one covers it.',
    finish: 'Nothing is left to decide, so the rest goes home at one press.',
  },
  actions: {
    move: (card: string, onto: string): string => `Move ${card} onto ${onto}.`,
    empty: (card: string): string => `Move ${card} to the empty column.`,
    home: (card: string): string => `Move ${card} to the empty place at the top.`,
    draw: 'Press the pack, at the top left.',
    finish: 'Press Finish.',
  },
  keys: (keys: string): string => `Keys: ${keys}.`,
  pad: {
    button: (name: string): string => `Button ${name}.`,
    play: (name: string): string => `Steer to the card, and press ${name}.`,
    carry: (name: string): string => `Button ${name} picks up and puts down.`,
  },
  up: 'Up',
  space: 'Space',
  piles: (from: string, to: string): string => `From ${from} to ${to}.`,
  otherMove: 'That move is allowed, but this step has another in mind.',
  wonTitle: 'You have won the lesson',
  won: 'A whole game goes just the same way. When you are unsure, ask for a Hint. Undo is always free.',
  repeat: '&Once more',
};

const ru: typeof en = {
  titles: { kosynka: 'Урок: Косынка', thieves: 'Урок: Сорок разбойников' },
  step: (step, steps) => `Шаг ${step} из ${steps}`,
  leave: 'Выйти',
  again: 'Показать',
  topics: {
    alternate:
      'Соберите все карты в восемь домов наверху. В столбцах карты кладут по убыванию, чередуя красные и чёрные.',
    draw: 'Закрытая карта открывается, как только освободится. Если на столе нет полезного хода, берите из колоды.',
    waste: 'Взятые карты лежат в сбросе, и верхняя из них играет. Колоду можно перевернуть только один раз.',
    run: 'Карты, лежащие по порядку, ходят вместе. Берите такой ряд за старшую карту.',
    king: 'В пустой столбец можно положить только короля. Под этим спрятана карта.',
    ace: 'С туза начинается дом. Его собирают в одну масть, до короля.',
    clear:
      'Соберите все карты в восемь домов наверху. В столбцах карты кладут по убыванию в масть. Этот ход освободит столбец.',
    park: 'В пустой столбец идёт любая карта, и в этом его сила. Туз закрыт: отложите карту, которая ему мешает.',
    freed: 'Пустой столбец выручил туза. С туза начинается дом, который собирают в масть.',
    shortcut: 'Карты ходят по одной, но через пустой столбец можно перенести сразу две, а через два — четыре.',
    drawOnce: 'Если на столе нет полезного хода, берите из колоды. Её проходят только один раз.',
    wasteInSuit: 'Играет только верхняя карта сброса. Сыграйте её сейчас, пока её не накрыла следующая.',
    finish: 'Решать больше нечего: остальные карты уйдут в дома от одного нажатия.',
  },
  actions: {
    move: (card, onto) => `Ход: ${card} туда, где ${onto}.`,
    empty: (card) => `Ход: ${card} в пустой столбец.`,
    home: (card) => `Ход: ${card} на пустое место наверху.`,
    draw: 'Нажмите на колоду слева вверху.',
    finish: 'Нажмите «Доиграть».',
  },
  keys: (keys) => `Клавиши: ${keys}.`,
  pad: {
    button: (name) => `Кнопка ${name}.`,
    play: (name) => `Наведите рамку на карту и нажмите ${name}.`,
    carry: (name) => `Кнопка ${name} берёт и кладёт.`,
  },
  up: 'вверх',
  space: 'пробел',
  piles: (from, to) => `Откуда: ${from}. Куда: ${to}.`,
  otherMove: 'Так ходить можно, но на этом шаге нужен другой ход.',
  wonTitle: 'Урок пройден: пасьянс сошёлся',
  won: 'Целая партия идёт точно так же. Если сомневаетесь, попросите совет. Любой ход можно отменить.',
  repeat: '&Ещё раз',
};

export const LESSON_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };
