import { enExhibitFault } from '../../words/en/exhibit';
import { ruExhibitFault } from '../../words/ru/exhibit';
import type { App } from '../app';
import { postNotice } from '../feedback';
import type { FetchedExhibit } from './exhibit';
import { readExhibit } from './exhibit-file';

const FAULT_TEXTS = { en: enExhibitFault, ru: ruExhibitFault };
/** A file that is not an exhibit's at all may have thousands of mistakes. */
const MOST_REPORTED = 20;

/** Puts a curator's file into effect, and tells the page of its mistakes. A kiosk's visitors are not told. */
export function openExhibit(app: App, fetched: FetchedExhibit): void {
  const { exhibit, faults } = 'code' in fetched ? { exhibit: {}, faults: [fetched] } : readExhibit(fetched);
  app.exhibit.setFile(exhibit);
  const messages = faults.slice(0, MOST_REPORTED).map((fault) => `config: ${FAULT_TEXTS[app.options.language](fault)}`);
  for (const message of messages) app.host.emit({ name: 'error', detail: { code: 'bad-config', message } });
  if (messages[0] && !app.kiosk) postNotice(app, messages[0]);
}
