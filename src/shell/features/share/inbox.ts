import { andThen } from '../../../core/outcome';
import { type Backup, type BackupFault, backupFromFields } from '../../../saves/backup';
import { ALL_RECORDS } from '../../../saves/export-backup';
import { type Imported, importBackup } from '../../../saves/import-backup';
import { formatOf, readJson } from '../../../saves/json-file';
import { readLinkCode } from '../../../saves/link';
import { BACKUP_FORMAT, saveFromFields } from '../../../saves/save-file';
import { button } from '../../../widgets/dialog';
import { faultText } from '../../common/stored-games';
import { sayUnreadable } from '../../common/with-records';
import { openSentGame, type SentNeeds } from './sent-game';

// Files and links: the ways that games come into this browser.

/** With no fault, the browser could not read the file. */
function refuseFile({ host, settings, layers, dialogs }: SentNeeds, fault?: BackupFault): void {
  const { saves } = settings.words;
  const message = fault ? faultText(settings, fault) : saves.unreadableFile;
  layers.clear();
  dialogs.message(saves.notLoadedTitle, `${message}\n\n${saves.untouched}`);
  host.emit({ name: 'error', detail: { code: fault?.code ?? 'unreadable-file', message } });
}

function report(needs: SentNeeds, backup: Backup, { slots, games, results, removed, heldBack, kind }: Imported): void {
  const { saves, buttons } = needs.settings.words;
  const paragraphs = [
    slots + games + results > 0 ? saves.imported(slots, games, results) : saves.nothingNew,
    ...(removed > 0 ? [saves.removed(removed)] : []),
    ...(kind === 'memory' ? [saves.importNotKept] : []),
    ...(heldBack > 0 ? [saves.heldBack(heldBack)] : []),
  ];
  const offer = heldBack > 0 ? [button(saves.bringBack, () => takeBackup(needs, backup, true))] : [];
  needs.feedback.show(undefined);
  needs.dialogs.message(saves.importedTitle, paragraphs.join('\n\n'), [button(buttons.close), ...offer]);
  needs.input.guard();
}

function takeBackup(needs: SentNeeds, backup: Backup, restores: boolean): void {
  const { storage, settings, feedback, layers } = needs;
  layers.clear();
  feedback.say(settings.words.saves.importing);
  storage.whenRead(ALL_RECORDS, (isKnown) => {
    // The report waits for the other subscribers, one of which may deal a new game and so close every dialog.
    const done = (imported: Imported): void => needs.host.later(() => report(needs, backup, imported));
    if (isKnown) importBackup(storage, backup, restores, done);
    else {
      feedback.show(undefined);
      sayUnreadable(needs);
    }
  });
}

function importFile(needs: SentNeeds, file: string | Uint8Array): void {
  const fields = readJson(file);
  if (fields.ok && formatOf(fields.value) === BACKUP_FORMAT) {
    const backup = backupFromFields(fields.value);
    if (backup.ok) takeBackup(needs, backup.value, false);
    else refuseFile(needs, backup.fault);
    return;
  }
  const save = andThen(fields, saveFromFields);
  if (!save.ok) {
    refuseFile(needs, save.fault);
    return;
  }
  needs.session.load({ session: save.value });
  needs.feedback.say(needs.settings.words.saves.loaded);
}

function openLink(needs: SentNeeds, code: string): void {
  const save = readLinkCode(code);
  if (save.ok) openSentGame(needs, save.value);
  else refuseFile(needs, save.fault);
}

/** Takes what the host brings. */
export interface Inbox {
  /** One game, or a whole backup. */
  readonly importFile: (file: string | Uint8Array) => void;
  /** For a file that the host has not read: with no fault, because it could not. */
  readonly refuseFile: (fault?: BackupFault) => void;
  readonly openLink: (code: string) => void;
}

export const inbox = (needs: SentNeeds): Inbox => ({
  importFile: (file) => importFile(needs, file),
  refuseFile: (fault) => refuseFile(needs, fault),
  openLink: (code) => openLink(needs, code),
});
