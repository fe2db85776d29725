import { button, field } from '../../widgets/dialog';
import type { Services } from '../kernel/services';

/** Sends text out by the share sheet, or else the clipboard. Where neither will do, the player copies it by hand. */
export function copyText(
  { host, dialogs, settings }: Pick<Services, 'host' | 'dialogs' | 'settings'>,
  content: string,
  onCopied: () => void,
): void {
  const { saves, buttons } = settings.words;
  const parts = [field(saves.linkField, content, content.length)];
  const onTried = (isCopied: boolean): void =>
    isCopied
      ? onCopied()
      : dialogs.show({ title: saves.linkTitle, columns: 64, parts, buttons: [button(buttons.close)] });
  host.share(content, () => host.copy(content, onTried));
}
