import { excerpt } from '../common';
import { type ExhibitFault, listLetters } from '../en/exhibit';
import { counted, faults } from './faults';

const KINDS = {
  object: 'поля в фигурных скобках',
  text: 'текст в кавычках',
  address: 'адрес, который начинается с https:// или http:// и не содержит #',
  image: 'PNG в виде адреса в кавычках, который начинается с data:image/png;base64',
  pin: 'от 4 до 8 цифр',
};

const UNITS = { characters: 'знаков', pages: 'страниц', pictures: 'картинок', scenes: 'сцен' };

export function exhibitFault(fault: ExhibitFault): string {
  switch (fault.code) {
    case 'not-an-object':
      return 'Это не файл JSON, который начинается с «{».';
    case 'other-origin':
      return 'Файл должен лежать на том же сайте, что и страница.';
    case 'not-fetched':
      return `Не удалось получить файл: ${fault.reason}.`;
    case 'too-large':
      return `Файл больше ${fault.megabytes} МБ.`;
    case 'too-much-text':
      return `В файле, не считая изображений, слишком много знаков. Предел: ${fault.limit}.`;
    case 'kiosk-at-home':
      return `В адресе из поля «${fault.field}» есть «kiosk», и телефон не откроет партию посетителя. Уберите это слово.`;
    case 'no-image':
      return `В поле «${fault.field}» нет «image».`;
    case 'not-a-png':
      return `В поле «${fault.field}» должен быть PNG в виде адреса, который начинается с data:image/png;base64. Конструктор сделает его из любой фотографии.`;
    case 'damaged-picture':
      return `Картинка в поле «${fault.field}» повреждена или обрезана.`;
    case 'large-picture':
      return `Размер картинки в поле «${fault.field}» — ${fault.width}×${fault.height}. Предел: ${fault.limit} точек по каждой стороне.`;
    case 'empty-show':
      return `С таким полем «${fault.field}» заставке нечего показывать.`;
    case 'long-address': {
      const coded =
        fault.coded > fault.count + 1 ? `, а в QR-коде это столько же, сколько ${fault.coded} латинских` : '';
      return `В поле «${fault.field}» ${counted(coded ? fault.count : fault.coded, 'знак', 'знака', 'знаков')}${coded}. Предел: ${fault.limit}.`;
    }
    case 'too-many-lines':
      return `В поле «${fault.field}» ${counted(fault.count, 'знак', 'знака', 'знаков')}, и выходит ${counted(fault.lines, 'строка', 'строки', 'строк')} длиной до ${fault.columns}. Предел строк: ${fault.limit}.`;
    case 'bad-syntax':
      return `В файле ошибка JSON. Поищите пропущенную запятую или кавычку в строке ${fault.line} или перед ней.`;
    case 'unknown-field':
      return `Поля «${excerpt(fault.field, 40)}» нет. Есть ${fault.known.join(', ')}.`;
    case 'missing-letters':
      return `В поле «${fault.field}» есть буквы, которых нет в шрифте, и вместо них будут квадраты: ${listLetters(fault.letters)}.`;
    case 'over-limit':
      return `В поле «${fault.field}» слишком много ${UNITS[fault.unit]}: ${fault.count}. Предел: ${fault.limit}.`;
    case 'wrong-value': {
      const { expected } = fault;
      if (expected === 'some') return `Поле «${fault.field}» пусто. Выберите хотя бы одно значение.`;
      const advice =
        typeof expected === 'string'
          ? KINDS[expected]
          : 'least' in expected
            ? `число от ${expected.least} до ${expected.most}`
            : expected.join(' или ');
      return `В поле «${fault.field}» не может быть ${excerpt(fault.value, 40)}. Укажите ${advice}.`;
    }
    default:
      return faults.fileFault(fault, faults.cardName);
  }
}
