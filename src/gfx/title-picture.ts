import { Colour } from './colours';
import { drawText } from './font';
import { createSurface, type Surface } from './surface';

export function titlePicture(language: 'en' | 'ru'): Surface {
  const picture = createSurface(400, 120, Colour.navy);
  drawText(picture, language === 'ru' ? 'КОСЫНКА' : 'KOSYNKA', 88, 30, Colour.gold, 4);
  return picture;
}
