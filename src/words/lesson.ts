import type { Language } from './languages';

const en = {
  titles: { kosynka: 'Lesson: Kosynka', thieves: 'Lesson: Forty Thieves' },
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  leave: 'Leave',
  again: 'Show',
  topics: {
    alternate:
      'Bring all the cards home to the eight piles at the top. Columns build down, red on black and black on red.',
    draw: 'More cards come from the pack. When it runs out, you may turn it over, but only once.',
    waste: 'Now the card that lay beneath it in the waste can be played too.',
    run: 'Cards in order move together: take the highest. Moving them turns up the hidden card.',
    king: 'Drawn cards lie in the waste, and its top card can be played. An empty column takes only a king.',
    home: 'Each pile at home is built up in one suit, from the ace to the king. This card is next.',
    clear: 'Bring all the cards home to the eight piles at the top. Columns build down in suit. This move empties one.',
    park: 'An empty column takes any card, so it is your best tool. The ace is buried: park the card that covers it.',
    freed: 'The ace is free, thanks to an empty column. It starts a pile at home, built up in suit.',
    shortcut: 'Cards move one at a time, but an empty column lets two go together. Two let four.',
    drawOnce: 'Draw when nothing on the table helps. There is only one pass through the pack.',
    wasteInSuit: 'Only the top card of the waste can be played. Use it now, before the next one covers it.',
    finish: 'Nothing is left to decide, so the rest goes home at one press.',
  },
  actions: {
    move: (card: string, onto: string): string => `Move ${card} onto ${onto}.`,
    empty: (card: string): string => `Move ${card} to an empty column.`,
    home: (card: string): string => `Move ${card} home, to the top row.`,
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
  won: 'That was the end of a real game. When you are unsure, ask for a Hint. Undo is always free.',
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
    draw: 'Новые карты берут из колоды. Когда она кончится, её можно перевернуть, но только один раз.',
    waste: 'Теперь играет и та карта, что лежала под ним в сбросе.',
    run: 'Карты, лежащие по порядку, ходят вместе: берите за старшую. Под ними откроется закрытая карта.',
    king: 'Взятые карты лежат в сбросе, и верхняя из них играет. В пустой столбец можно положить только короля.',
    home: 'Каждый дом собирают в одну масть, от туза до короля. Этой карте как раз пора.',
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
    home: (card) => `Ход: ${card} в дом, в верхний ряд.`,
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
  won: 'Это был конец настоящей партии. Если сомневаетесь, попросите совет. Любой ход можно отменить.',
  repeat: '&Ещё раз',
};

export const LESSON_WORDS: Readonly<Record<Language, typeof en>> = { en, ru };
