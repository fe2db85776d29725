import { enHelp } from './en/help';
import { ruHelp } from './ru/help';

export const HELP_WORDS = { en: enHelp, ru: ruHelp };
