export { HISTORY_COLUMNS, HISTORY_MS, type HistoryLook, paintHistory } from './history';
export { PROMPT_MS, paintPrompt } from './prompt';
export { paintTitle, TITLE_MS, type TitleLook } from './title';
