import { writeBackup } from '../../../saves/backup';
import { ALL_RECORDS, collectBackup } from '../../../saves/export-backup';
import { dealCode, LINK_LENGTH_LIMIT, positionCode } from '../../../saves/link';
import { type Save, writeSaveFile } from '../../../saves/save-file';
import { type Button, button } from '../../../widgets/dialog';
import { copyText } from '../../common/copy-text';
import { sayUnreadable } from '../../common/with-records';
import type { Feature } from '../../kernel/feature';
import { formatDate } from '../../kernel/format';
import type { Services } from '../../kernel/services';

// Files and links: the ways that games leave this browser.

type Needs = Pick<Services, 'host' | 'storage' | 'settings' | 'feedback' | 'session' | 'layers' | 'dialogs'>;

/** No browser says whether the file was saved. Where it may well not be, a link to `save` is offered in its place. */
function download(needs: Needs, name: string, content: string, save?: Save): void {
  const { host, session, feedback, dialogs } = needs;
  const { saves, buttons } = needs.settings.words;
  host.download(name, content);
  if (!host.mayBlockDownloads) {
    feedback.confirm(saves.exported(name));
    return;
  }
  const linked = save ?? session.current;
  const code = positionCode(linked.game, linked.origin);
  const canLink = code.length <= LINK_LENGTH_LIMIT;
  const advice = canLink ? [save ? saves.linkInstead : saves.linksInstead] : [];
  dialogs.message(saves.filesTitle, [saves.exported(name), saves.mayBeBlocked, ...advice].join(' '), [
    button(buttons.close),
    ...(canLink ? [button(saves.copyLink, () => copyLink(needs, code, linked))] : []),
  ]);
}

function exportGame(needs: Needs, save: Save): void {
  const { rules, deal } = save.game;
  download(needs, `${rules.variant}-${deal}.json`, writeSaveFile(save), save);
}

function exportAll(needs: Needs): void {
  const { host, storage, session, settings, dialogs } = needs;
  session.flush();
  storage.whenRead(ALL_RECORDS, (isKnown) => {
    if (!isKnown) return sayUnreadable(needs);
    const backup = collectBackup(storage, host.now());
    const { saves } = settings.words;
    download(needs, `kosynka-all-${formatDate(host.now()).slice(0, 10)}.json`, writeBackup(backup));
    const gaps = [
      ...(backup.unreadable > 0 ? [saves.leftBehind(backup.unreadable)] : []),
      ...(backup.withoutMoves > 0 ? [saves.withoutMoves(backup.withoutMoves)] : []),
    ];
    return gaps.length > 0 ? dialogs.message(saves.filesTitle, gaps.join(' ')) : undefined;
  });
}

export function offerFile(needs: Needs, reason: string, save: Save, title?: string): void {
  const { saves, buttons } = needs.settings.words;
  needs.dialogs.message(title ?? saves.notSavedTitle, reason, [
    button(buttons.exportGame, () => exportGame(needs, save)),
    button(buttons.cancel),
  ]);
}

function copyLink(needs: Needs, code: string, save: Save): void {
  const { saves } = needs.settings.words;
  if (code.length > LINK_LENGTH_LIMIT) offerFile(needs, saves.linkTooLong, save);
  else copyText(needs, needs.host.linkTo(code), () => needs.feedback.say(saves.linkCopied));
}

/** A button of a dialog that lies over Games, which closes too: the status line says what has happened. */
const leaving = ({ layers }: Needs, label: string, run: () => void): Button =>
  button(label, () => {
    layers.clear();
    run();
  });

function showFiles(needs: Needs): void {
  const { host, dialogs } = needs;
  const { saves, buttons } = needs.settings.words;
  const warning = host.store && host.storageLife ? `\n\n${saves.storageLife[host.storageLife]}` : '';
  dialogs.message(saves.filesTitle, saves.files + warning, [
    leaving(needs, buttons.exportAll, () => exportAll(needs)),
    leaving(needs, buttons.importFile, () => host.pickFile()),
    button(buttons.cancel),
  ]);
}

/** The ways to send one game. */
export function showShare(needs: Needs, save: Save): void {
  const { saves, buttons } = needs.settings.words;
  const { game, origin } = save;
  needs.dialogs.message(saves.shareTitle, saves.share, [
    leaving(needs, buttons.linkDeal, () => copyLink(needs, dealCode(game, origin), save)),
    leaving(needs, buttons.linkPosition, () => copyLink(needs, positionCode(game, origin), save)),
    leaving(needs, buttons.exportGame, () => exportGame(needs, save)),
    button(buttons.cancel),
  ]);
}

export const share = (needs: Needs): Feature => ({
  commands: [
    { id: 'share', run: () => showShare(needs, needs.session.current) },
    { id: 'files', run: () => showFiles(needs) },
  ],
});
