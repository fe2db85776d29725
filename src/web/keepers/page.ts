import { LANGUAGES, type Language, languageOf, WORDS } from '../../words/languages';

// What the pages for keepers and for curators share.

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The one that the address asks for, else the browser's. */
export function pageLanguage(): Language {
  const asked = new URLSearchParams(location.search).get('lang') ?? '';
  return [asked, ...navigator.languages].map(languageOf).find(Boolean) ?? 'en';
}

export const linksToOtherLanguages = (language: Language): HTMLElement[] =>
  LANGUAGES.filter((lang) => lang !== language).map((lang) =>
    create('a', { href: `?lang=${lang}`, lang }, WORDS[lang].keepers.inThisLanguage),
  );
