import { describeValue, GameError, type Player } from '@gridgames/core';
import {
  type MoveReader,
  makeRecord,
  type ReadRecord,
  readSgfFields,
  readSgfTree,
  type SgfNode,
  takeTag,
  type Warnings,
  writeSgfRecord,
} from '@gridgames/core/formats';
import { TicTacToe, type TicTacToeOptions } from '../tictactoe';
import { type GameRecord, GOMOKU_SIDE, nameOfRules, playMoves, rulesNamed, rulesOfFile } from './record';

/** Gomoku's is 4. Renju programs also write Go's, and 5. */
const GAME_NUMBERS = ['4', '1', '5'];
/** RU as we write it for rules that have no name: "3 in a row, exact, misere". */
const OWN_RULES = /^(\d+) in a row(, exact)?(, misere)?$/;
const LETTER_A = 97;
/** Up to this size, "tt" is a pass. */
const MAX_SIDE_WITH_TT = 19;

function squareOf(point: string, board: TicTacToe): number {
  if (!/^[a-z]{2}$/i.test(point)) return board.parseMove(point);
  const [col, row] = [...point.toLowerCase()].map((letter) => letter.charCodeAt(0) - LETTER_A) as [
    number,
    number,
  ];
  return board.parseMove(`${String.fromCharCode(LETTER_A + col)}${row + 1}`);
}

/** "aa:cc" is a rectangle of points. */
function setUp(
  empty: TicTacToe,
  stones: Iterable<readonly [string, Player | null]>,
  turn: Player,
): TicTacToe {
  const { cols } = empty.options;
  const rows = empty.grid.toRows();
  for (const [points, player] of stones) {
    const corners = points.split(':', 2).map((point) => squareOf(point, empty));
    const cornerRows = corners.map((square) => Math.floor(square / cols));
    const cornerCols = corners.map((square) => square % cols);
    for (const row of rows.slice(Math.min(...cornerRows), Math.max(...cornerRows) + 1)) {
      row.fill(player, Math.min(...cornerCols), Math.max(...cornerCols) + 1);
    }
  }
  return TicTacToe.fromRows(rows, turn, empty.options);
}

const readMove: MoveReader<TicTacToe> = (position, { move, player }) => {
  const { rows, cols } = position.options;
  // Passes that end a game are left out. After any other, the next move is out of turn.
  if (move === '' || (move === 'tt' && Math.max(rows, cols) <= MAX_SIDE_WITH_TT)) return [];
  if (player !== position.turn && !position.outcome) {
    throw new GameError(
      'malformed',
      `It is ${player === 1 ? 'White' : 'Black'}'s turn, and the rules have no pass.`,
    );
  }
  return [squareOf(move, position)];
};

function takeRules(tags: Map<string, string>): TicTacToeOptions | null {
  const name = tags.get('RU') ?? '';
  const [, connect, exact, misere] = OWN_RULES.exec(name) ?? [];
  const rules = connect
    ? { connect: Number(connect), exact: !!exact, misere: !!misere, renju: false }
    : rulesNamed(name);
  // Any other name may say more than the position's options do, such as the opening.
  if (connect || /^(?:Renju|Standard)$/.test(name)) tags.delete('RU');
  return rules;
}

export function readSgfRecord(
  tree: SgfNode,
  given: TicTacToeOptions,
  warnings: Warnings,
): ReadRecord<TicTacToe> {
  const { tags, stones, turn, root } = readSgfTree(tree, warnings);
  const game = takeTag(tags, 'GM')?.trim() ?? '4';
  if (!GAME_NUMBERS.includes(game)) {
    throw new GameError('wrong-game', `This is SGF's game ${describeValue(game)}, and gomoku is 4.`);
  }
  const size = takeTag(tags, 'SZ') ?? String(GOMOKU_SIDE);
  const [, cols, rows = cols] = /^\s*(\d+)\s*(?::\s*(\d+)\s*)?$/.exec(size) ?? [];
  if (!cols) throw new GameError('malformed', `The size ${describeValue(size)} is not a number.`);
  const empty = TicTacToe.create(rulesOfFile(Number(rows), Number(cols), takeRules(tags), given));

  const played = playMoves(setUp(empty, stones, turn), root, readMove, warnings);
  const fields = readSgfFields<TicTacToe>(tags, 1);
  const result = played.tags.has('foul') ? played.result : (fields.result ?? played.result);
  return makeRecord({ ...played, ...fields, result, tags: new Map([...fields.tags, ...played.tags]) });
}

/** RU: the record's own if it says the same, and none for plain gomoku, which a file that named no rule is only assumed to be. */
function ruleToWrite({ position: { options }, tags }: GameRecord): string | undefined {
  const { rows, cols, connect, exact, misere } = options;
  const own =
    nameOfRules(options) ?? `${connect} in a row${exact ? ', exact' : ''}${misere ? ', misere' : ''}`;
  const unnamed = TicTacToe.create(rulesOfFile(rows, cols, rulesNamed(tags.RU ?? ''), {}));
  return nameOfRules(unnamed.options) === own ? tags.RU : own;
}

export function writeSgf(record: GameRecord): string {
  const { rows, cols } = record.position.options;
  const rule = ruleToWrite(record);
  const { RU: named, ...others } = record.tags;
  return writeSgfRecord(
    { ...record, tags: rule === named ? others : record.tags },
    {
      rules: {
        GM: '4',
        SZ: rows === cols ? String(rows) : `${cols}:${rows}`,
        ...(rule === undefined ? {} : { RU: rule }),
      },
      outright: 1,
      point: (square) =>
        String.fromCharCode(LETTER_A + (square % cols), LETTER_A + Math.floor(square / cols)),
    },
  );
}
