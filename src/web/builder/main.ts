// builder.html: a form for a curator's file, beside the kiosk that it makes.
import { BUILDER_WORDS } from '../../words/builder';
import { pageLanguage } from '../keepers/page';
import { Builder } from './builder';

const language = pageLanguage();
document.documentElement.lang = language;
document.title = BUILDER_WORDS[language].heading;
document.querySelector('main')?.replaceChildren(...new Builder(language).elements);
