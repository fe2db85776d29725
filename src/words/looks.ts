import { enLooks } from './en/looks';
import { ruLooks } from './ru/looks';

export const LOOKS_WORDS = { en: enLooks, ru: ruLooks };
