import { andThen } from '../../core/outcome';
import {
  type Backup,
  type BackupFault,
  backupFromFields,
  collectBackup,
  mergeBackup,
  writeBackup,
} from '../../saves/backup';
import { formatOf, readJson } from '../../saves/json-file';
import { dealCode, LINK_LENGTH_LIMIT, positionCode, readLinkCode } from '../../saves/link';
import { BACKUP_FORMAT, saveFromFields, writeSaveFile } from '../../saves/save-file';
import { button, field } from '../../widgets/dialog';
import type { App } from '../app';
import { say } from '../feedback';
import { cardSign, formatDate } from '../format';
import { showDialog, showMessage } from '../layers/dialog';
import { openNamedGame } from '../session/games';
import { newId } from '../session/new-session';
import { findStoredGame } from '../session/stored-games';

// Files and links: the ways that games leave this browser and come into it.

export function faultText(app: App, fault: BackupFault): string {
  const cause = app.words.fileFault(fault, (card) => cardSign(app, card));
  return fault.entry ? `${app.words.saves.inEntry(fault.entry.list, fault.entry.number)} ${cause}` : cause;
}

export const saveText = (app: App): string => writeSaveFile({ ...app.session.current, saved: undefined });

function download(app: App, name: string, content: string): void {
  app.host.download(name, content);
  say(app, app.words.saves.exported(name));
}

function exportGame(app: App): void {
  const { rules, deal } = app.session.game;
  download(app, `${rules.variant}-${deal}.json`, saveText(app));
}

function exportAll(app: App): void {
  app.session.flush();
  const backup = collectBackup(app.storage);
  const { saves } = app.words;
  download(app, `kosynka-all-${formatDate(app.host.now()).slice(0, 10)}.json`, writeBackup(backup));
  if (backup.unreadable > 0) showMessage(app, saves.filesTitle, saves.leftBehind(backup.unreadable));
}

export function offerFile(app: App, reason: string): void {
  const { saves, buttons } = app.words;
  showMessage(app, saves.notSavedTitle, reason, [
    button(buttons.exportGame, () => exportGame(app)),
    button(buttons.cancel),
  ]);
}

export function showFiles(app: App): void {
  const { saves, buttons } = app.words;
  showMessage(app, saves.filesTitle, saves.files, [
    button(buttons.exportGame, () => exportGame(app)),
    button(buttons.exportAll, () => exportAll(app)),
    button(buttons.importFile, () => app.host.pickFile()),
    button(buttons.cancel),
  ]);
}

export function refuseImport(app: App, code: string, message: string): void {
  const { saves } = app.words;
  app.layers.clear();
  showMessage(app, saves.notLoadedTitle, `${message}\n\n${saves.untouched}`);
  app.host.emit({ name: 'error', detail: { code, message } });
}

export const refuseFile = (app: App, fault: BackupFault): void => refuseImport(app, fault.code, faultText(app, fault));

function importBackup(app: App, backup: Backup): void {
  app.layers.clear();
  const { slots, games, results } = mergeBackup(app.storage, backup, () => newId(app.host));
  app.settings.refresh();
  const { saves } = app.words;
  const warning = app.storage.holdsUnsaved ? `\n\n${saves.importNotKept}` : '';
  showMessage(app, saves.importedTitle, saves.imported(slots, games, results) + warning);
}

/** One game, or a whole backup. */
export function importFile(app: App, file: string | Uint8Array): void {
  const fields = readJson(file);
  if (fields.ok && formatOf(fields.value) === BACKUP_FORMAT) {
    const backup = backupFromFields(fields.value);
    if (backup.ok) importBackup(app, backup.value);
    else refuseFile(app, backup.fault);
    return;
  }
  const save = andThen(fields, saveFromFields);
  if (!save.ok) {
    refuseFile(app, save.fault);
    return;
  }
  app.session.load({ session: save.value });
  say(app, app.words.saves.loaded);
}

/** A link that has been opened before resumes its game, and does not start it over. */
export function openLink(app: App, code: string): void {
  const save = readLinkCode(code);
  if (!save.ok) {
    refuseFile(app, save.fault);
    return;
  }
  const { id, game } = save.value;
  if (!game.past) openNamedGame(app, game.rules.variant, game.deal);
  else if (id !== app.session.current.id) {
    app.session.load(findStoredGame(app.host, app.storage, { id }) ?? { session: save.value });
    say(app, app.words.saves.linkOpened);
  }
}

function copyLink(app: App, code: string): void {
  const { saves, buttons } = app.words;
  if (code.length > LINK_LENGTH_LIMIT) {
    offerFile(app, saves.linkTooLong);
    return;
  }
  const link = app.host.linkTo(code);
  app.host.copy(link, (copied) => {
    const parts = [field(saves.linkField, link, link.length)];
    if (copied) say(app, saves.linkCopied);
    else showDialog(app, { title: saves.linkTitle, columns: 64, parts, buttons: [button(buttons.close)] });
  });
}

export function showLinks(app: App): void {
  const { saves, buttons } = app.words;
  const { game } = app.session;
  showMessage(app, saves.linkTitle, saves.link, [
    button(buttons.linkDeal, () => copyLink(app, dealCode(game))),
    button(buttons.linkPosition, () => copyLink(app, positionCode(game))),
    button(buttons.cancel),
  ]);
}
