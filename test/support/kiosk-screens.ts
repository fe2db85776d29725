// The screens that a curator's file adds to a kiosk.
import { useExhibit } from '../shell/features/kiosk-support';
import { addressOf, pngOf } from './photographs';
import { startShell } from './shell';

const CAPTION =
  'Łódź, ulica Piotrkowska o zachodzie słońca, rok 1992.\n„Zażółć gęślą jaźń” – bilet 5 €, £4 lub 20 zł.\n© Muzeum';

export function kioskScreensFor(language: string, touch: boolean, setup = {}) {
  const kiosk = (fields) =>
    useExhibit(startShell({ preset: { language }, touch, idleSeconds: 120, ...setup }, {}, 1), fields);
  const pinPad = (...keys: string[]) => {
    const shell = kiosk({ staffPin: '1992' });
    shell.pointer('down', { x: 5, y: 5 }, touch);
    shell.wait(3000);
    shell.pointer('up', { x: 5, y: 5 }, touch);
    shell.press(...keys);
    return shell;
  };
  return {
    picture() {
      const shell = kiosk({ pictures: { image: addressOf(pngOf(448, 336)), caption: CAPTION }, scenes: 'pictures' });
      shell.think();
      return shell;
    },
    pin: () => pinPad('1', '9'),
    'wrong-pin': () => pinPad('1', 'Enter'),
    staff: () => pinPad(...'1992', 'Enter'),
  };
}
