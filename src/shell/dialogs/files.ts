import { andThen } from '../../core/outcome';
import { type Backup, type BackupFault, backupFromFields, writeBackup } from '../../saves/backup';
import { ALL_RECORDS, collectBackup, mergeBackup } from '../../saves/backup-records';
import { formatOf, readJson } from '../../saves/json-file';
import { dealCode, LINK_LENGTH_LIMIT, positionCode, readLinkCode } from '../../saves/link';
import { BACKUP_FORMAT, type Save, saveFromFields, writeSaveFile } from '../../saves/save-file';
import { type Button, button, field } from '../../widgets/dialog';
import type { App } from '../app';
import { say } from '../feedback';
import { cardSign, formatDate } from '../format';
import { showDialog, showMessage } from '../layers/dialog';
import { wordsOf } from './saves-words';
import { openSentGame } from './sent-game';

// Files and links: the ways that games leave this browser and come into it.

export function faultText(app: App, fault: BackupFault): string {
  const cause = wordsOf(app).fileFault(fault, (card) => cardSign(app, card));
  return fault.entry ? `${wordsOf(app).saves.inEntry(fault.entry.list, fault.entry.number)} ${cause}` : cause;
}

/** No browser says whether the file was saved. Where it may well not be, a link to `save` is offered in its place. */
function download(app: App, name: string, content: string, save?: Save): void {
  const { saves, buttons } = wordsOf(app);
  app.host.download(name, content);
  if (!app.host.mayBlockDownloads) {
    say(app, saves.exported(name));
    return;
  }
  const linked = save ?? app.session.current;
  const code = positionCode(linked.game, linked.origin);
  const canLink = code.length <= LINK_LENGTH_LIMIT;
  const advice = canLink ? [save ? saves.linkInstead : saves.linksInstead] : [];
  showMessage(app, saves.filesTitle, [saves.exported(name), saves.mayBeBlocked, ...advice].join(' '), [
    button(buttons.close),
    ...(canLink ? [button(saves.copyLink, () => copyLink(app, code, linked))] : []),
  ]);
}

function exportGame(app: App, save: Save): void {
  const { rules, deal } = save.game;
  download(app, `${rules.variant}-${deal}.json`, writeSaveFile(save), save);
}

/** Every record, whatever the player does meanwhile. */
const withAllRecords = (app: App, action: () => void): void =>
  app.browserStorage.whenMigrated(() => app.storage.load(ALL_RECORDS, action));

function exportAll(app: App): void {
  app.session.flush();
  withAllRecords(app, () => {
    const backup = collectBackup(app.storage);
    const { saves } = wordsOf(app);
    download(app, `kosynka-all-${formatDate(app.host.now()).slice(0, 10)}.json`, writeBackup(backup));
    if (backup.unreadable > 0) showMessage(app, saves.filesTitle, saves.leftBehind(backup.unreadable));
  });
}

export function offerFile(app: App, reason: string, save: Save = app.session.current, title?: string): void {
  const { saves, buttons } = wordsOf(app);
  showMessage(app, title ?? saves.notSavedTitle, reason, [
    button(buttons.exportGame, () => exportGame(app, save)),
    button(buttons.cancel),
  ]);
}

/** A button of a dialog that lies over Games, which closes too: the status line says what has happened. */
const leaving = (app: App, label: string, run: () => void): Button =>
  button(label, () => {
    app.layers.clear();
    run();
  });

export function showFiles(app: App): void {
  const { saves, buttons } = wordsOf(app);
  const { store, storageLife } = app.host;
  const warning = store && storageLife ? `\n\n${saves.storageLife[storageLife]}` : '';
  showMessage(app, saves.filesTitle, saves.files + warning, [
    leaving(app, buttons.exportAll, () => exportAll(app)),
    leaving(app, buttons.importFile, () => app.host.pickFile()),
    button(buttons.cancel),
  ]);
}

function refuseImport(app: App, code: string, message: string): void {
  const { saves } = wordsOf(app);
  app.layers.clear();
  showMessage(app, saves.notLoadedTitle, `${message}\n\n${saves.untouched}`);
  app.host.emit({ name: 'error', detail: { code, message } });
}

/** With no fault, the browser could not read the file. */
export function refuseFile(app: App, fault?: BackupFault): void {
  if (fault) refuseImport(app, fault.code, faultText(app, fault));
  else refuseImport(app, 'unreadable-file', wordsOf(app).saves.unreadableFile);
}

function importBackup(app: App, backup: Backup): void {
  app.layers.clear();
  say(app, wordsOf(app).saves.importing);
  withAllRecords(app, () =>
    mergeBackup(app.storage, backup, ({ slots, games, results, kind }) => {
      app.settings.refresh();
      app.messages.setMessage(undefined);
      const { saves } = wordsOf(app);
      const warning = kind === 'memory' ? `\n\n${saves.importNotKept}` : '';
      showMessage(app, saves.importedTitle, saves.imported(slots, games, results) + warning);
    }),
  );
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
  say(app, wordsOf(app).saves.loaded);
}

export function openLink(app: App, code: string): void {
  const save = readLinkCode(code);
  if (save.ok) openSentGame(app, save.value);
  else refuseFile(app, save.fault);
}

function copyLink(app: App, code: string, save: Save): void {
  const { saves, buttons } = wordsOf(app);
  if (code.length > LINK_LENGTH_LIMIT) {
    offerFile(app, saves.linkTooLong, save);
    return;
  }
  const link = app.host.linkTo(code);
  app.host.copy(link, (copied) => {
    const parts = [field(saves.linkField, link, link.length)];
    if (copied) say(app, saves.linkCopied);
    else showDialog(app, { title: saves.linkTitle, columns: 64, parts, buttons: [button(buttons.close)] });
  });
}

/** The ways to send one game. */
export function showShare(app: App, save: Save = app.session.current): void {
  const { saves, buttons } = wordsOf(app);
  const { game, origin } = save;
  showMessage(app, saves.shareTitle, saves.share, [
    leaving(app, buttons.linkDeal, () => copyLink(app, dealCode(game, origin), save)),
    leaving(app, buttons.linkPosition, () => copyLink(app, positionCode(game, origin), save)),
    leaving(app, buttons.exportGame, () => exportGame(app, save)),
    button(buttons.cancel),
  ]);
}
