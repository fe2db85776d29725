import { viewOf } from '../core/view';
import { Advisor } from './common/advisor';
import type { ExhibitInUse } from './common/exhibit';
import type { StoredGame } from './common/stored-games';
import { advice } from './features/advice/advice';
import { calendar } from './features/calendar/calendar';
import { dayOffer } from './features/calendar/day-offer';
import { classicControls, modeChoice } from './features/classic/classic';
import { chooser } from './features/deals/chooser';
import { newcomer } from './features/deals/newcomer';
import { demo } from './features/demo/demo';
import { boot } from './features/dos/boot';
import { exit } from './features/dos/exit';
import { ending } from './features/ending/ending';
import { type Attributes, ExhibitSettings } from './features/exhibit/exhibit-settings';
import { finish } from './features/finish/finish';
import { games } from './features/games/games';
import { help } from './features/help/help';
import { Gallery } from './features/kiosk/gallery';
import { Kiosk, type KioskScreen, visitorStorage } from './features/kiosk/kiosk';
import { staff } from './features/kiosk/staff';
import { StaffDoor } from './features/kiosk/staff-door';
import { visits } from './features/kiosk/visits-dialog';
import { lessons } from './features/lesson/lesson';
import { looks } from './features/looks/looks';
import { losses } from './features/losses/losses';
import { clock, options, switches } from './features/options/options';
import { play } from './features/play/play';
import { review, showReview } from './features/review/review';
import { inbox } from './features/share/inbox';
import { offerFile, share, showShare } from './features/share/share';
import { slots } from './features/slots/slots';
import { statistics } from './features/statistics/statistics';
import { takeHome } from './features/take-home/take-home';
import { frontDoor } from './features/title/front-door';
import { title } from './features/title/title';
import { createDevice } from './kernel/device';
import type { Feature } from './kernel/feature';
import type { Host } from './kernel/host';
import { createKernel, type Kernel, type KernelSetup, stopKernel } from './kernel/kernel';
import type { Preset } from './kernel/options/options';
import type { Services } from './kernel/services';
import { Pending } from './kernel/session/pending';
import { PlayerStorage } from './kernel/session/player-storage';
import type { Start } from './kernel/session/resume';
import { MENUS } from './menus';
import type { Program } from './shell';

// The wiring: which features make up the game at home and in a kiosk, and what each is handed.

export interface Setup extends Attributes, Start {
  /** The main pointer is a finger. */
  readonly touch?: boolean;
  /** Starts with the title picture, and is told when it closes: whether the player pressed Play, or a script played. */
  readonly onTitleClose?: ((isPressed: boolean) => void) | undefined;
  /** DOS starts before the title picture. */
  readonly startsAtDos?: boolean;
  /** Starts with the title of a first visit, and is told when it closes. */
  readonly onFrontDoorClose?: (() => void) | undefined;
}

type Shared = Services & { readonly advisor: Advisor; readonly exhibit: ExhibitInUse };

/** Of those that have something to say in the status line, the first wins. */
const commonFeatures = (needs: Shared): Feature[] => [
  needs.advisor,
  classicControls(needs),
  finish(needs),
  play(needs),
  advice(needs),
  losses(needs),
  review(needs),
  demo(needs),
  ending(needs),
  options(needs),
  looks(needs),
  clock(needs),
  help(needs),
  takeHome(needs),
];

const keepingNeeds = (needs: Shared) => ({
  ...needs,
  isOffered: () => needs.exhibit.file.slots ?? true,
  review: (stored: StoredGame | undefined) => showReview(needs, stored),
});

function homeFeatures(needs: Shared): Feature[] {
  return [
    ...commonFeatures(needs),
    slots({ ...keepingNeeds(needs), offerFile: (...offered) => offerFile(needs, ...offered) }),
    games({ ...keepingNeeds(needs), share: (save) => showShare(needs, save) }),
    lessons(needs),
    newcomer(needs),
    chooser(needs),
    calendar(needs),
    statistics(needs),
    share(needs),
    switches(needs),
    modeChoice(needs),
    visits(needs),
    exit(needs),
  ];
}

/** Nothing here leads out of the game, needs typing, or is of use only to someone who comes back. */
function kioskFeatures(needs: Shared): Feature[] {
  const keeping = { ...keepingNeeds(needs), note: () => needs.settings.words.kiosk.forThisVisit };
  return [...commonFeatures(needs), slots(keeping), games(keeping), lessons(needs)];
}

/** What covers the table at the start. */
function openingFeatures(needs: Shared, { onTitleClose, startsAtDos, onFrontDoorClose }: Setup): Feature[] {
  if (onTitleClose) return [title(needs, onTitleClose), ...(startsAtDos ? [boot(needs)] : [])];
  return onFrontDoorClose ? [frontDoor(needs, onFrontDoorClose)] : [];
}

export function createApp(host: Host, setup: Setup): Program {
  const isKiosk = setup.idleSeconds !== undefined;
  // A kiosk that is muted stays so.
  const exhibit = new ExhibitSettings(setup, { showsMistakes: !isKiosk, lockedByAttribute: isKiosk ? ['volume'] : [] });
  const storage = new PlayerStorage(host);
  const machine = { host, device: createDevice(setup.touch ?? false), pending: new Pending(), menus: MENUS };
  // The places in the lists of deals outlast each visitor, so that no deal comes round again soon.
  const dealing = { winnableOnly: true, places: new Map<string, string>() };
  const lasting = { counts: storage, gallery: new Gallery(), door: new StaffDoor() };
  // The game that the host has named waits behind the show for the first visitor.
  let start: Start = setup;

  const build = (own: Omit<KernelSetup, keyof typeof machine>, featuresFor: (needs: Shared) => Feature[]): Kernel =>
    createKernel({ ...machine, ...own }, (services) => {
      exhibit.attach(services);
      return featuresFor({ ...services, exhibit, advisor: new Advisor(services) });
    });

  const buildKiosk = (preset: Preset, screen: KioskScreen): Kernel =>
    build({ storage: visitorStorage(host, storage), preset, start, dealing }, (needs) => {
      const kiosk = new Kiosk({ ...needs, ...lasting, restart }, screen);
      return [...kioskFeatures(needs), kiosk, staff({ ...needs, ...lasting, kiosk })];
    });

  function restart(screen: KioskScreen): void {
    stopKernel(kernel);
    if (screen === 'show') start = {};
    kernel = buildKiosk(kernel.settings.preset, screen);
    host.emit({ name: 'change', detail: { cause: 'deal', view: viewOf(kernel.session.game) } });
  }

  let kernel = isKiosk
    ? buildKiosk(exhibit.preset, 'show')
    : build({ storage, preset: exhibit.preset, start: setup }, (needs) => [
        ...homeFeatures(needs),
        // A page that names its deal is about that one.
        ...(setup.deal === undefined ? [dayOffer(needs)] : []),
        ...openingFeatures(needs, setup),
      ]);
  return { kernel: () => kernel, storage, exhibit, isKiosk, inbox: isKiosk ? undefined : inbox(kernel) };
}
