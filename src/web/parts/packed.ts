/** `kosynka.html` holds the site's files as blocks of text, which cost nothing until they are run. */
export const packedFile = (file: string): string | undefined =>
  document.querySelector<HTMLScriptElement>(`script[data-file="${file}"]`)?.text;
