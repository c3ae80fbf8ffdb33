export { detectFormat, FORMATS, type Format, readGames, readLine, writeGames } from './any-format';
export { readBoardLine, writeBoardLine } from './board-line';
export { readGgf, writeGgf } from './ggf';
export { type Problem, readObf, writeObf } from './obf';
export { readPgn, writePgn } from './pgn';
export type { GameRecord, ReadOptions } from './record';
export { readWthor, type WthorNames } from './wthor';
