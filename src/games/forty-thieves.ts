import type { GameDescriptor } from './descriptor';
import { FORTY_THIEVES_TUNING } from './forty-thieves-tuning';

export const FORTY_THIEVES: GameDescriptor = {
  rules: {
    variant: 'forty-thieves',
    dealOrder: Array.from({ length: 40 }, (_, index) => index % 10),
    faceDown: new Array<number>(10).fill(0),
    builds: 'in-suit',
    emptyColumnTakes: 'any',
    // A shortcut for carrying the run card by card through the empty columns.
    longestRun: (emptyColumns) => 2 ** emptyColumns,
    passes: 1,
    cardsLeaveFoundations: false,
  },
  victoryScene: 'cave',
  words: {
    en: {
      name: 'Forty Thieves',
      shortName: 'Forty Thieves',
      summary: 'All face up, built in suit: a game of planning',
      menuItem: { label: '&Forty Thieves', help: 'Forty Thieves, from the next New Game.' },
      rules: `# Forty Thieves
Two packs and eight foundations, from ace to king in suit. All forty cards of the columns lie face up.

• Columns build down in suit. An empty column takes any card.
• Cards move one at a time. As a shortcut, a run moves at once where empty columns could carry it: 2 cards with one to spare, 4 with two, 8 with three.
• There is one pass through the pack. The whole waste lies in view along the bottom, but only its top card can be played.
• No card ever leaves a foundation.

A good player wins at least one game in ten. The keys are empty columns, and knowing when to leave an obvious play.`,
    },
    ru: {
      name: 'Сорок разбойников',
      shortName: 'Разбойники',
      summary: 'Всё открыто, кладут в масть: игра на расчёт',
      menuItem: { label: 'Сорок &разбойников', help: '«Сорок разбойников», со следующей игры.' },
      rules: `# Сорок разбойников
Две колоды и восемь домов, от туза до короля в масть. Все сорок карт в столбцах открыты.

• В столбцах карты кладут по убыванию в масть. В пустой столбец можно положить любую карту.
• Карты ходят по одной. Для скорости ряд переносится сразу, если его можно переложить через пустые столбцы: 2 карты через один, 4 через два, 8 через три.
• Колоду проходят один раз. Весь сброс виден внизу экрана, но играет только его верхняя карта.
• Из дома карты не возвращаются.

Хороший игрок выигрывает хотя бы одну партию из десяти. Главное — пустые столбцы и умение отказаться от очевидного хода.`,
    },
  },
  tuning: FORTY_THIEVES_TUNING,
};
