import type { GameDescriptor } from './descriptor';
import { KOSYNKA_TUNING } from './kosynka-tuning';

const RULES_EN = `# Kosynka, the Big Scarf
Two packs. Bring all 104 cards home to the eight foundations. Each starts with an ace and builds up in its suit to the king.

• Columns build down, red on black and black on red. Any tail of a face-up run moves as one.
• An empty column takes a king, or a run from a king.
• A face-down card turns up when it is uncovered.
• Draw from the pack whenever you like, one card at a time. The top card of the waste can be played.
• The top card of a foundation may go back to a column.
• The empty pack may be turned over once. You may turn it again, as in 1992, but then there are no congratulations. Undoing that turn brings them back.

Turn up face-down cards first, and look for every move before you draw.`;

const RULES_RU = `# Двойная косынка
Играют двумя колодами. Нужно собрать все 104 карты в восемь домов: каждый начинается с туза и растёт в масть до короля.

• В столбцах карты кладут по убыванию, чередуя красные и чёрные. Открытый ряд можно переносить целиком или частью.
• В пустой столбец кладут короля или ряд, начатый с короля.
• Закрытая карта открывается, как только освободится.
• Брать из колоды можно когда угодно, по одной карте. Верхняя карта сброса идёт в игру.
• Верхнюю карту дома можно вернуть в столбец.
• Когда колода кончится, сброс можно перевернуть один раз. Можно и ещё, как в 1992 году, но тогда поздравлений не будет. Отмените лишний переворот, и право на них вернётся.

Старайтесь прежде всего открывать карты и не спешите брать из колоды.`;

function kosynka(count: 9 | 10, inWords: { readonly en: string; readonly ru: string }): GameDescriptor {
  const columns = Array.from({ length: count }, (_, column) => column);
  return {
    rules: {
      variant: `kosynka-${count}`,
      dealOrder: [...columns.flatMap((round) => columns.slice(round + 1)), ...columns],
      faceDown: columns,
      builds: 'alternate-colours',
      emptyColumnTakes: 'king',
      longestRun: () => Number.POSITIVE_INFINITY,
      passes: 2,
      cardsLeaveFoundations: true,
    },
    words: {
      en: {
        name: `Kosynka, ${count} columns`,
        shortName: `Kosynka ${count}`,
        summary: `The game of 1992: red on black, ${inWords.en} columns`,
        menuItem: { label: `&${count} columns`, help: `Kosynka with ${inWords.en} columns, from the next New Game.` },
        rules: RULES_EN,
      },
      ru: {
        name: `Двойная косынка, ${count} столбцов`,
        shortName: `Косынка ${count}`,
        summary: `Игра 1992 года: цвета чередуются, ${inWords.ru} столбцов`,
        menuItem: { label: `&${count} столбцов`, help: `Косынка в ${inWords.ru} столбцов, со следующей игры.` },
        rules: RULES_RU,
      },
    },
    tuning: KOSYNKA_TUNING,
  };
}

export const KOSYNKA_9 = kosynka(9, { en: 'nine', ru: 'девять' });
export const KOSYNKA_10 = kosynka(10, { en: 'ten', ru: 'десять' });
