// Piskvork's files: a header, "column,row,milliseconds" for each move, counted from 1, then two names and a status.
// Gomocup's judge adds "result,league".
import { describeValue, GameError } from '@gridgames/core';
import {
  type Block,
  cannotHold,
  hasUsualStart,
  makeRecord,
  type ReadRecord,
  type Warnings,
} from '@gridgames/core/formats';
import { TicTacToe, type TicTacToeOptions } from '../tictactoe';
import { foulOf, type GameRecord, nameOfRules, playList, rulesNamed, rulesOfFile } from './record';

const HEADER = /^[\s"]*Piskvorky\s*(\d+)\s*x\s*(\d+)(?:[\s,;"]*\d+:\d+[\s,;"]*(\d))?/i;
const MOVE = /^(-?\d+)(?: *[,;\t] *| +)(-?\d+)(?:(?: *[,;\t] *| +)(-?\d+))?$/;
const STATUS = /^-?\d+$/;
const VERDICT = /^(-?\d+) *[,;\t] *(\p{L}.*)$/u;
const UNKNOWN = '-1';
const TIMEOUT = '15';
/** The judge's result for a draw. Its 1 and 2 are engines, which the file does not match to colours. */
const DRAW = '0';
const MAX_TRAILER_LINES = 4;

/** A line less a spreadsheet's quotes and empty cells. */
const cleanLine = (line: string) =>
  line
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/(?<![\s,;])[\s,;]+$|^[\s,;]+$/, '');
const unquoted = (line: string) => line.replaceAll('"', '');

function readPsq(text: string, given: TicTacToeOptions, warnings: Warnings): ReadRecord<TicTacToe> {
  const [header, ...lines] = text
    .split(/[\r\n]+/)
    .map(cleanLine)
    .filter(Boolean);
  const [, cols, rows, starter] = HEADER.exec(header!) ?? HEADER.exec(text)!;
  const count = lines.findLastIndex((line) => MOVE.test(unquoted(line))) + 1;
  const moves = lines.slice(0, count).map(unquoted);
  const trailer = lines.slice(count);
  const [, verdict, league] = VERDICT.exec(unquoted(trailer.at(-1) ?? '')) ?? [];
  if (league) trailer.pop();
  const status = STATUS.test(trailer.at(-1) ?? '') ? trailer.pop() : undefined;
  if (trailer.length !== 0 && trailer.length !== 2) {
    throw new GameError(
      'malformed',
      `After move ${count}, ${describeValue(trailer[0])} is neither a move nor one of two names.`,
    );
  }

  const named = rulesNamed(league ?? '');
  const start = TicTacToe.create(rulesOfFile(Number(rows), Number(cols), named, given));
  const draft = playList(start, moves, warnings, (move) => {
    const [, col, row] = MOVE.exec(move) ?? [];
    if (!col) throw new GameError('malformed', `${describeValue(move)} is not "column,row,time".`);
    const square = start.moveAt(Number(row) - 1, Number(col) - 1);
    if (square !== null) return square;
    throw new GameError(
      'off-board',
      `${describeValue(move)} is off the board; choose 1,1 to ${cols},${rows}.`,
    );
  });

  const { tags } = draft;
  const times = moves.map((move) => MOVE.exec(move)![3] ?? '0');
  if (times.some((time) => time !== '0')) tags.set('moveTimes', times.join(','));
  if (status && status !== UNKNOWN) tags.set('status', status);
  if (status === TIMEOUT && !tags.has('ending')) tags.set('ending', 'time');
  if (verdict && verdict !== UNKNOWN) tags.set('verdict', verdict);
  if (league && league !== nameOfRules(start.options)) tags.set('league', league);
  const [black, white] = (starter === '1' ? trailer.reverse() : trailer).map((name) =>
    name === '?' ? undefined : name,
  );
  return makeRecord({ ...draft, black, white, result: draft.result ?? (verdict === DRAW ? 0 : undefined) });
}

/** The game that starts with this line, if it is Piskvork's header. */
export function psqBlock(first: string, given: TicTacToeOptions): Block<ReadRecord<TicTacToe>> | null {
  if (!HEADER.test(first)) return null;
  let hasHeader = false;
  let trailerLines = 0;
  let hasStatus = false;
  function endIn(line: string): number {
    const text = unquoted(cleanLine(line));
    if (hasHeader && HEADER.test(line)) return 0;
    if (text === '' || !hasHeader) {
      hasHeader = true;
      return -1;
    }
    if (hasStatus || trailerLines === MAX_TRAILER_LINES) return VERDICT.test(text) ? line.length : 0;
    trailerLines = MOVE.test(text) ? 0 : trailerLines + 1;
    hasStatus = STATUS.test(text) && trailerLines !== 2;
    return -1;
  }
  return { unit: 'game', endIn, read: (text, warnings) => readPsq(text, given, warnings) };
}

function checkName(name = ''): string {
  const isSafe =
    name === cleanLine(name) &&
    !/[\r\n]/.test(name) &&
    ![MOVE, STATUS, HEADER].some((form) => form.test(unquoted(name)));
  if (!isSafe) throw cannotHold('A .psq file', `the name ${describeValue(name)}`);
  return name || '?';
}

export function writePsq(record: GameRecord): string {
  const { position, black, white, result, tags } = record;
  const { rows, cols } = position.options;
  const rules = nameOfRules(position.options);
  if (!rules) throw cannotHold('A .psq file', 'a game other than five in a row');
  if (!hasUsualStart(position)) throw cannotHold('A .psq file', 'set-up stones');
  const times = tags.moveTimes?.split(',') ?? [];
  const numberOr = (text: string | undefined, otherwise: string) =>
    STATUS.test(text ?? '') ? text! : otherwise;
  const moves = [...position.moves(), foulOf(record) ?? []].flat();
  const verdict = numberOr(tags.verdict, result === 0 ? DRAW : UNKNOWN);
  const league = /^\p{L}[\p{L}\d ]*$/u.test(tags.league ?? '') ? tags.league : rules;
  const lines = [
    `Piskvorky ${cols}x${rows}, 11:11, 0`,
    ...moves.map(
      (move, ply) => `${(move % cols) + 1},${Math.floor(move / cols) + 1},${numberOr(times[ply], '0')}`,
    ),
    checkName(black),
    checkName(white),
    numberOr(tags.status, tags.ending === 'time' ? TIMEOUT : UNKNOWN),
    ...(verdict === UNKNOWN && league === 'Freestyle' ? [] : [`${verdict},${league}`]),
  ];
  return `${lines.join('\r\n')}\r\n`;
}
