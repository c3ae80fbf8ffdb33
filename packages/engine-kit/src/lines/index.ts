// For games that fill one cell a move and are won by a line.
export { LineBoard, type LineShape, type Side } from './line-board';
export { LineSearch } from './line-search';
export { lossScore, pliesToEnd, rank, winScore } from './scores';
