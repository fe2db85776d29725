import { excerpt } from '../common';
import type { Words } from '../en';
import * as advice from './advice';
import * as deals from './deals';
import { exhibitFault } from './exhibit';
import { counted, faults } from './faults';
import { help } from './help';
import { keepers } from './keepers';
import { kiosk } from './kiosk';
import { lesson } from './lesson';
import * as options from './options';
import * as results from './results';
import * as saves from './saves';
import { variants } from './variants';

const cards = (count: number): string => counted(count, 'карта', 'карты', 'карт');

export const ru: Words = {
  ...faults,
  ...advice,
  ...deals,
  ...results,
  ...saves,
  ...options,
  exhibitFault,
  help,
  keepers,
  kiosk,
  lesson,
  variants,

  language: '&Русский',
  script: 'cyrillic',
  title: { play: 'Играть', subtitle: 'Пасьянс в две колоды. Москва, 1992' },
  name: 'Двойная косынка, пасьянс в две колоды',
  deal: (deal) => `№${deal}`,
  moves: (count) => counted(count, 'ход', 'хода', 'ходов'),
  cards,

  menus: { game: '&Игра', options: '&Настройки', solver: '&Подсказки', help: '&Справка' },
  commands: {
    newGame: { label: '&Новая игра', help: 'Раздать новый расклад. Эта партия сохранится, к ней вернёт отмена хода.' },
    repeat: { label: '&Повторить игру', help: 'Начать этот расклад сначала.' },
    chooseGame: {
      label: '&Выбрать игру…',
      help: 'Выбрать пасьянс и расклад: лёгкий, трудный, короткий или по номеру.',
    },
    daily: { label: '&Расклад дня…', help: 'Каждый день один решаемый расклад на всех, и календарь ваших побед.' },
    kosynkaLesson: { label: '&Урок: Косынка', help: 'Научиться за минуту, играя. Ваша партия останется как была.' },
    thievesLesson: {
      label: 'Урок: Сорок &разбойников',
      help: 'Узнать цену пустого столбца. Ваша партия останется как была.',
    },
    games: { label: 'Парт&ии…', help: 'Продолжить, разобрать, отправить или удалить партию; перенести всё.' },
    save: { label: '&Сохранить игру…', help: 'Записать партию в одну из десяти ячеек.' },
    load: { label: '&Загрузить игру…', help: 'Продолжить партию из ячейки.' },
    share: { label: 'Поде&литься…', help: 'Скопировать ссылку на расклад или позицию либо записать партию в файл.' },
    undo: { label: '&Отменить ход', help: 'Взять один ход назад.' },
    redo: { label: 'В&ернуть отменённое', help: 'Снова сделать отменённый ход.' },
    finish: { label: 'До&играть', help: 'Собрать все карты, когда решать уже нечего.' },
    waste: { label: 'Посмотреть с&брос…', help: 'Увидеть все карты сброса.' },
    hint: { label: 'Сове&т', help: 'Показать хороший ход. Совет знает только то, что знаете вы.' },
    review: {
      label: '&Разбор: есть ли выигрыш?',
      help: 'Можно ли выиграть и где была ошибка. Разбор смотрит закрытые карты.',
    },
    demo: {
      label: '&Демонстрация',
      help: 'Компьютер сыграет копию партии. Ваша станет партией с подсказкой.',
    },
    statistics: { label: 'Ст&атистика…', help: 'Ваши победы, серии и рекорды, по пасьянсам и по трудности.' },
    clock: { label: 'Показывать &часы', help: 'Показывать время игры в строке состояния.' },
    oneTap: { label: '&Ход одним нажатием', help: 'Если выключить, нажимайте на карту, а потом на её место.' },
    autoHome: { label: 'Карты сами идут в &дом', help: 'Карты уходят в дом сами, когда это не может навредить.' },
    markTargets: { label: '&Отмечать, куда положить', help: 'Отмечать места, куда можно положить взятую карту.' },
    markTwin: { label: 'Отмечать &парную карту', help: 'Отмечать такую же открытую карту из второй колоды.' },
    looks: { label: 'О&формление…', help: 'Цвета, рубашка, крупные индексы, анимация и монитор.' },
    volume: { label: '&Звук…', help: 'Громкость встроенного динамика.' },
    language: { label: '&Язык / Language…', help: 'Русский или английский.' },
    fullScreen: { label: '&Во весь экран', help: 'Развернуть игру на весь экран или свернуть обратно.' },
    rules: { label: '&Правила', help: 'Как раскладывать каждый пасьянс.' },
    keys: { label: '&Клавиши', help: 'Клавиатура, мышь и касания.' },
    readTable: { label: 'Прочитать &стол вслух', help: 'Программа экранного доступа прочитает все карты на столе.' },
    about: { label: '&О программе', help: 'Откуда взялась эта игра.' },
    welcome: { label: 'В на&чало…', help: 'Выбрать язык, урок, короткую или лёгкую игру.' },
    takeHome: { label: 'Взять с собо&й…', help: 'Показать код, который откроет эту партию на вашем телефоне.' },
    visits: { label: 'Пос&ещения…', help: 'Сколько человек играло в этом киоске, по дням.' },
  },
  buttons: {
    ok: '&Готово',
    cancel: '&Отмена',
    close: 'За&крыть',
    newGame: '&Новая игра',
    repeat: '&Повторить игру',
    undo: '&Отменить ход',
    play: '&Играть',
    save: '&Сохранить',
    load: '&Загрузить',
    remove: '&Удалить',
    overwrite: '&Заменить',
    exportGame: 'Партию в &файл',
    exportAll: '&Всё в файл',
    importFile: '&Из файла',
    turn: '&Перевернуть',
    linkDeal: 'На &расклад',
    linkPosition: 'На &позицию',
    stillHere: '&Я здесь',
  },

  status: {
    help: 'Клавиши',
    menu: 'Меню',
    undo: 'Назад',
    hint: 'Совет',
    finish: 'Доиграть',
    stop: 'Стоп',
    pack: (count) => `Колода ${count}`,
    pass: (pass, allowed) => (pass > allowed ? `Проход ${pass}` : `Проход ${pass}/${allowed}`),
    moves: (count) => `Ходы ${count}`,
    unsaved: 'Не сохранено',
    bar: 'Стрелки выбирают меню, Enter открывает, Esc закрывает.',
    reading: 'Читаю ваши партии… Esc — отмена.',
    nothingToUndo: 'Отменять нечего.',
    nothingToRedo: 'Отменённых ходов нет.',
    noMovesYet: 'Ещё не сделано ни одного хода.',
    cannotFinish: 'Ещё есть над чем подумать.',
    canFinish: 'Решать больше нечего.',
    wasteEmpty: 'Сброс пуст.',
    gameLeft: 'Новая партия. Отмена хода вернёт к оставленной.',
    repeated: 'Тот же расклад сначала. Отмена хода вернёт всё как было.',
    returned: 'Вы вернулись к оставленной партии.',
    nextGame: (variant) => `Следующая игра: ${variant}.`,
    won: 'Пасьянс сошёлся.',
    finished: 'Все карты собраны, но с лишним проходом.',
    readOut: 'Стол передан программе экранного доступа.',
    noFullScreen: 'Здесь браузер не разрешает занять весь экран.',
    recovered: 'Произошёл сбой, но партия цела.',
    recoveries: {
      'worker-died': 'Поиск прервался и запущен заново.',
      'context-lost': 'Браузер потерял изображение. Партия цела.',
    },
    badSetting: (name, value, allowed) => `${name}="${excerpt(value)}" не подходит. Можно: ${allowed}.`,
  },

  extraTurn: {
    title: 'Перевернуть ещё раз?',
    text: 'По правилам сброс переворачивают один раз. Можно перевернуть его снова и доиграть, но поздравлений тогда не будет.',
  },
  waste: { title: 'Сброс', text: 'От нижней карты к верхней:' },

  table: {
    draw: 'Взять',
    turn: 'Перевернуть',
    close: 'Закрыть',
    needsCard: (card, onto) => `${card} некуда положить: нет свободной ${onto.join(' или ')}.`,
    needsColumn: (card) => `${card} некуда положить: нет пустого столбца.`,
    hasColumn: (card) => `${card} уже лежит в начале столбца.`,
  },
  pad: {
    play: 'Ход',
    choose: 'Выбрать',
    back: 'Назад',
    next: 'Дальше',
    change: 'Сменить',
    add: 'Добавить',
    erase: 'Стереть',
    letters: 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ ',
  },

  speech: {
    instructions:
      'Стрелки двигают курсор, Enter берёт и кладёт карты, P кладёт карту на лучшее место, R читает стол, F1 — список клавиш, F10 — меню.',
    menuBar: 'Строка меню',
    table: 'Карточный стол',
    empty: 'пусто',
    faceDown: (count) => counted(count, 'закрытая', 'закрытые', 'закрытых'),
    covered: (count) => `сверху ${cards(count)}`,
    run: (card, more) => (more === 0 ? card : `${card} и ещё ${more}`),
    holding: (run) => `В руке ${run}.`,
    canGo: (piles) => `Можно положить: ${piles}.`,
    nowhere: 'Положить некуда.',
    fits: 'Сюда можно.',
    putBack: 'Карты возвращены на место.',
    backAtGame: 'Снова ваша партия.',
    moved: (run, from, to) => `Ход: ${run}, ${from}, в ${to}.`,
    drew: (card) => `Из колоды: ${card}.`,
    turned: (pass) => `Сброс перевёрнут. Проход ${pass}.`,
    turnedUp: (card) => `Открыта карта: ${card}.`,
    wasteShows: (card) => `В сбросе сверху ${card}.`,
    moreHome: (count) => `Следом в дом: ${cards(count)}.`,
    undone: 'Отменено.',
    switched: (option, on) => `${option}: ${on ? 'включено' : 'выключено'}.`,
  },
};
