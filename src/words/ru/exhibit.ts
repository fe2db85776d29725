import { excerpt } from '../common';
import { type ExhibitFault, listLetters } from '../en/exhibit';
import { faults } from './faults';

const KINDS = {
  object: 'поля в фигурных скобках',
  text: 'текст в кавычках',
  address: 'адрес, который начинается с https:// или http:// и не содержит #',
  some: 'хотя бы одно значение или уберите поле',
};

const UNITS = { characters: 'знаков', lines: 'строк', pages: 'страниц' };

export function exhibitFault(fault: ExhibitFault): string {
  switch (fault.code) {
    case 'not-an-object':
      return 'Это не файл JSON, который начинается с «{».';
    case 'other-origin':
      return 'Файл должен лежать на том же сайте, что и страница.';
    case 'not-fetched':
      return `Не удалось получить файл: ${fault.reason}.`;
    case 'too-large':
      return `Файл больше ${fault.kilobytes} кБ.`;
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
