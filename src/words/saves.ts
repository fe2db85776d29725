import { enGames } from './en/games';
import { enSaves } from './en/saves';
import { ruGames } from './ru/games';
import { ruSaves } from './ru/saves';

export const SAVES_WORDS = { en: { saves: enSaves, games: enGames }, ru: { saves: ruSaves, games: ruGames } };
