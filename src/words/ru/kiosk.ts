import type { enKiosk } from '../en/kiosk';
import { counted } from './faults';

export const ruKiosk: typeof enKiosk = {
  title: 'Вы ещё здесь?',
  countdown: (seconds) =>
    `Через ${counted(seconds, 'секунду', 'секунды', 'секунд')} игра освободится для следующего посетителя.`,
  subtitle: 'Пасьянс в две колоды. Москва, 1992',
  forThisVisit: 'Партии хранятся, только пока вы здесь.',
  takeHomeButton: 'Взять с собо&й',
  commands: {
    welcome: { label: 'В на&чало…', help: 'Выбрать язык, урок, короткую или лёгкую игру.' },
    takeHome: { label: 'Взять с собо&й…', help: 'Показать код, который откроет эту партию на вашем телефоне.' },
    visits: { label: 'Пос&ещения…', help: 'Сколько человек играло в этом киоске, по дням.' },
  },
};
