export { BACKS, type BackName, cardBack } from './backs';
export { CARD_HEIGHT, CARD_WIDTH, cardSize } from './card-stock';
export { emptyFrame, FRAME_MARKS, type FrameMark } from './empty-frames';
export { cardCorner, cardFace, cornerSize, indexHeight } from './faces';
export { CORNER_HEIGHT, CORNER_WIDTH, INDEX_HEIGHT } from './indices';
export type { CardStyle } from './style';
