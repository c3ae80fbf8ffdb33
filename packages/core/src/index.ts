export { checkChoice, checkInteger, checkObject, checkOptions, checkSave, isIntegerIn } from './checks';
export { describeValue, type ErrorCode, GameError, isGameError, locateError } from './errors';
export { type Coord, Grid } from './grid';
export { findLines, type Line, linesThrough } from './lines';
export { opponent, type Player, type Token, type Tokens } from './player';
export { createRandom, type Random } from './random';
