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
import { cardSign, formatDate, say, showDialog, showMessage } from '../feedback';
import { refreshOptions } from '../settings';
import { bankTime, clearTheWay, findOnShelf, loadSession, newId, openNamedGame } from '../sittings';

// Files and links: the ways that games leave this browser and come into it.

export function faultText(app: App, fault: BackupFault): string {
  const cause = app.words.fileFault(fault, (card) => cardSign(app, card));
  return fault.entry ? `${app.words.saves.inEntry(fault.entry.list, fault.entry.number)} ${cause}` : cause;
}

export const saveText = (app: App): string => writeSaveFile({ ...bankTime(app), saved: undefined });

function download(app: App, name: string, content: string): void {
  app.host.download(name, content);
  say(app, app.words.saves.exported(name));
}

function exportGame(app: App): void {
  const { rules, deal } = app.session.game;
  download(app, `${rules.variant}-${deal}.json`, saveText(app));
}

function exportAll(app: App): void {
  app.autosave.flush(bankTime(app));
  const backup = collectBackup(app.vault);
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
  clearTheWay(app);
  showMessage(app, saves.notLoadedTitle, `${message}\n\n${saves.untouched}`);
  app.host.emit({ name: 'error', detail: { code, message } });
}

export const refuseFile = (app: App, fault: BackupFault): void => refuseImport(app, fault.code, faultText(app, fault));

function importBackup(app: App, backup: Backup): void {
  clearTheWay(app);
  const { slots, games, results } = mergeBackup(app.vault, backup, () => newId(app.host));
  refreshOptions(app);
  const { saves } = app.words;
  const warning = app.vault.holdsUnsaved ? `\n\n${saves.importNotKept}` : '';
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
  loadSession(app, { session: save.value });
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
  else if (id !== app.session.id) {
    loadSession(app, findOnShelf(app.host, app.vault, { id }) ?? { session: save.value });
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
