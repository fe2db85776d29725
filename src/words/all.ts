// One line for each language, under its code.

export { en } from './en';
export { ru } from './ru';
