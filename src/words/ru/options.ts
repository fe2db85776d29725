import type * as en from '../en/options';

export const looks: typeof en.looks = {
  sample: 'Несколько карт для образца',
  noTube: 'Для монитора ЭЛТ нужен WebGL 2, а в этом браузере его нет или он выключен.',
  options: {
    palette: {
      label: 'Цвета',
      values: {
        vga: 'VGA',
        ega: 'Цвета EGA',
        amber: 'Янтарный монитор',
        green: 'Зелёный монитор',
        grey: 'Серый монитор',
        contrast: 'Высокий контраст',
      },
    },
    back: {
      label: 'Рубашка',
      values: { shawl: 'Цветастый платок', khokhloma: 'Хохлома', gzhel: 'Гжель', firebird: 'Жар-птица' },
    },
    print: { label: 'Крупные индексы', values: { auto: 'На малом экране', large: 'Всегда', normal: 'Никогда' } },
    fourColours: { label: 'Масти', values: { false: 'Красные и чёрные', true: 'Четыре цвета' } },
    russianIndices: { label: 'Буквы', values: { false: 'A K Q J', true: 'Русские: Т К Д В' } },
    animation: { label: 'Анимация', values: { false: 'Выключена', true: 'Включена' } },
    scaling: { label: 'Масштаб', values: { auto: 'Под экран', sharp: 'Целые точки', fill: 'Во всё окно' } },
    shape: { label: 'Изображение', values: { auto: 'Вертикальное', wide: 'Широкое' } },
    monitor: { label: 'Монитор', values: { flat: 'Плоский', crt: 'ЭЛТ 1992 года' } },
  },
};

export const volumes: typeof en.volumes = { off: 'Выключен', quiet: 'Тихо', medium: 'Средне', loud: 'Громко' };
