import { button, field } from '../../widgets/dialog';
import type { Services } from '../kernel/services';

/** Where the browser will not copy, the player is given the text to copy by hand. */
export function copyText(
  { host, dialogs, settings }: Pick<Services, 'host' | 'dialogs' | 'settings'>,
  content: string,
  onCopied: () => void,
): void {
  const { saves, buttons } = settings.words;
  const parts = [field(saves.linkField, content, content.length)];
  host.copy(content, (isCopied) =>
    isCopied
      ? onCopied()
      : dialogs.show({ title: saves.linkTitle, columns: 64, parts, buttons: [button(buttons.close)] }),
  );
}
