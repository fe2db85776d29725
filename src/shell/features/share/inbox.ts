import { andThen } from '../../../core/outcome';
import { type Backup, type BackupFault, backupFromFields } from '../../../saves/backup';
import { ALL_RECORDS, mergeBackup } from '../../../saves/backup-records';
import { formatOf, readJson } from '../../../saves/json-file';
import { readLinkCode } from '../../../saves/link';
import { BACKUP_FORMAT, saveFromFields } from '../../../saves/save-file';
import { faultText } from '../../common/stored-games';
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

function importBackup({ storage, settings, feedback, layers, dialogs }: SentNeeds, backup: Backup): void {
  layers.clear();
  feedback.say(settings.words.saves.importing);
  storage.whenRead(ALL_RECORDS, () =>
    mergeBackup(storage, backup, ({ slots, games, results, kind }) => {
      settings.refresh();
      feedback.show(undefined);
      const { saves } = settings.words;
      const warning = kind === 'memory' ? `\n\n${saves.importNotKept}` : '';
      dialogs.message(saves.importedTitle, saves.imported(slots, games, results) + warning);
    }),
  );
}

function importFile(needs: SentNeeds, file: string | Uint8Array): void {
  const fields = readJson(file);
  if (fields.ok && formatOf(fields.value) === BACKUP_FORMAT) {
    const backup = backupFromFields(fields.value);
    if (backup.ok) importBackup(needs, backup.value);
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
