import { checkChoice, checkIsPosition, checkOptions } from '../checks';
import type { AnyPosition, BoardLook, Piece } from '../definition';
import type { Coord } from '../grid';
import type { GridPosition } from '../grid-position';
import type { Player } from '../player';
import type { MoveOf } from '../position';
import { allCells, CELL, centerOf, type Layout, layOut } from './layout';
import { box, circle, cross, inkOn, type PieceStyle, pieceShapes, ring } from './pieces';
import { cellFinder, type Place, winningStrokes } from './places';
import { checkColor, checkList, type Drawing, mergeColors, type Shape, textShape, writeSvg } from './shapes';
import { type BoardColors, SURFACES } from './surfaces';

/** What to show on a board, besides its pieces and its winning line. */
export interface DrawingOptions<Move> {
  /** Whether to name the columns and rows. True unless given. */
  readonly coordinates?: boolean;
  /** Whether to mark the piece that was played last. True unless given. */
  readonly lastMove?: boolean;
  /** Whether to put a dot on each legal move. Unless given, only where they are not simply the empty cells, as in Othello. */
  readonly legalMoves?: boolean;
  /** Places to ring, each alone or with a colour: `[3, [4, 'red']]`. */
  readonly marks?: Iterable<Place<Move> | readonly [place: Place<Move>, color: string]>;
  /** Short texts, such as scores, by place: pairs, or a `Map`. They stay text, whatever they contain. */
  readonly labels?: Iterable<readonly [place: Place<Move>, text: string | number]>;
  /** Player 1's and player 2's. The game's own unless given. */
  readonly pieces?: readonly [Piece, Piece];
  /** Colours in place of the game's own. */
  readonly colors?: Partial<BoardColors>;
}

/** The options of a board game's `toSvg`. */
export interface SvgOptions<Move> extends DrawingOptions<Move> {
  /** The width in pixels, up to 16,384; the height follows. Unless given, the longer side is from 300 to 800, by the board. */
  readonly size?: number;
}

/** A board's picture, and what an interactive view needs to work with it. */
export interface BoardDrawing extends Drawing {
  /** The rectangle that the cells fill, in equal squares. */
  readonly cells: Layout['cells'];
}

const SWITCHES = ['coordinates', 'lastMove', 'legalMoves'] as const;
const OPTIONS = [...SWITCHES, 'marks', 'labels', 'pieces', 'colors'];

/** The pieces that a game is drawn with unless it is given others. */
export function defaultPieces(game: Pick<BoardLook, 'pieces' | 'picturePieces'>): readonly [Piece, Piece] {
  return game.picturePieces ?? game.pieces[0]!;
}

/** The colours that a game has unless it is given others. */
export function defaultColors(
  game: Pick<BoardLook, 'boardStyle' | 'pieces' | 'picturePieces'>,
  pieces = defaultPieces(game),
): BoardColors {
  const [first, second] = [0, 1].map((index) => checkColor("A piece's color", pieces?.[index]?.color));
  return { ...SURFACES[game.boardStyle].colors, first: first!, second: second! };
}

function pieceStyle(
  boardStyle: BoardLook['boardStyle'],
  pieces: readonly Piece[],
  { outline }: BoardColors,
): PieceStyle {
  const isWritten = pieces.some(({ shape }) => shape === 'cross');
  return { isWritten, hasRidge: boardStyle === 'holes', radius: SURFACES[boardStyle].discRadius, outline };
}

/** One of a player's pieces, alone in a square the size of a cell. */
export function drawPiece(
  game: Pick<BoardLook, 'boardStyle' | 'pieces' | 'picturePieces'>,
  player: Player,
  { pieces = defaultPieces(game), colors: given }: Pick<DrawingOptions<never>, 'pieces' | 'colors'> = {},
): Drawing {
  const { name, shape } = pieces[checkChoice('The player', player, [1, 2]) - 1]!;
  const colors = mergeColors(defaultColors(game, pieces), given);
  const color = player === 1 ? colors.first : colors.second;
  const shapes = pieceShapes(
    { x: CELL / 2, y: CELL / 2 },
    shape,
    color,
    pieceStyle(game.boardStyle, pieces, colors),
  );
  return { width: CELL, height: CELL, title: name, shapes };
}

function coordinateShapes(position: AnyPosition, layout: Layout, namesRows: boolean, fill: string): Shape[] {
  const { cells, fontSize } = layout;
  return allCells(layout).flatMap((cell) => {
    const { x, y } = centerOf(layout, cell);
    const names: Shape[] = [];
    if (cell.row === 0) {
      const move = position.formatMove(position.moveAt(0, cell.col));
      names.push(
        textShape({ x, y: cells.y / 2 }, namesRows ? move.replace(/\d+$/, '') : move, fill, fontSize),
      );
    }
    if (cell.col === 0 && namesRows)
      names.push(textShape({ x: cells.x * 0.52, y }, `${cell.row + 1}`, fill, fontSize));
    return names;
  });
}

function summarize({ outcome, turn }: AnyPosition, pieces: readonly Piece[]): string {
  if (!outcome) return `${pieces[turn - 1]!.name} to move`;
  return outcome.kind === 'win' ? `${pieces[outcome.winner - 1]!.name} wins` : 'a draw';
}

/** A board as shapes: the one drawing behind `toSvg` and React's `Board`. `game` is its definition. */
export function drawBoard<P extends GridPosition<P>>(
  game: BoardLook<P>,
  given: P,
  options: DrawingOptions<MoveOf<P>> = {},
): BoardDrawing {
  checkIsPosition('position', given);
  checkOptions(options, OPTIONS);
  for (const name of SWITCHES) checkChoice(name, options[name] ?? true, [true, false]);
  const {
    coordinates = true,
    lastMove = true,
    legalMoves = game.showsLegalMoves,
    pieces = defaultPieces(game),
  } = options;
  const position = given as unknown as AnyPosition;
  const { grid } = position;
  const surface = SURFACES[game.boardStyle];
  const colors = mergeColors(defaultColors(game, pieces), options.colors);
  const namesRows = game.moveKind === 'square';
  const layout = layOut(grid, { columns: coordinates, rows: coordinates && namesRows });
  const style = pieceStyle(game.boardStyle, pieces, colors);

  const cellOf = cellFinder(position);
  const at = (cell: Coord) => centerOf(layout, cell);
  const nameOf = ({ row, col }: Coord) => `${row},${col}`;
  const colorOf = (player: Player) => (player === 1 ? colors.first : colors.second);
  const cellsOf = (places: readonly unknown[]) => places.flatMap((place) => cellOf(place) ?? []);

  const labels = new Map<string, { cell: Coord; text: string }>();
  for (const [place, text] of checkList('labels', options.labels)) {
    for (const cell of cellsOf([place])) labels.set(nameOf(cell), { cell, text: String(text) });
  }
  const isUnlabelled = (cell: Coord) => !labels.has(nameOf(cell));

  function drawCell(cell: Coord): Shape[] {
    const owner = grid.at(cell.row, cell.col);
    if (!owner) return [];
    const isLast = position.lastPlaced && nameOf(position.lastPlaced) === nameOf(cell);
    const content = pieceShapes(at(cell), pieces[owner - 1]!.shape, colorOf(owner), style);
    return [{ tag: 'g', attributes: isLast ? { 'data-last': '' } : {}, key: nameOf(cell), content }];
  }

  function drawLast(cell: Coord): Shape {
    if (style.isWritten) return box(at(cell), colors.last);
    if (!isUnlabelled(cell)) return ring(at(cell), style.radius - 3, colors.last, 6);
    return circle(at(cell), 11, { fill: colors.last, stroke: colors.outline, strokeWidth: 2 });
  }

  function drawWin([from, to]: [Coord, Coord]): Shape[] {
    const line = { d: `M${at(from).x} ${at(from).y}L${at(to).x} ${at(to).y}`, strokeLinecap: 'round' };
    // A thin line would be lost in the strokes of a cross, so there it is a broad band behind them.
    if (style.isWritten)
      return [{ tag: 'path', attributes: { ...line, stroke: colors.win, strokeWidth: 44, opacity: 0.3 } }];
    return [
      {
        tag: 'path',
        attributes: {
          ...line,
          stroke: colors.outline,
          strokeWidth: 17,
        },
      },
      { tag: 'path', attributes: { ...line, stroke: colors.win, strokeWidth: 13 } },
    ];
  }

  function drawMark(mark: unknown): Shape[] {
    const [place, color = colors.mark] = Array.isArray(mark) ? mark : [mark];
    const stroke = checkColor("A mark's colour", color);
    // Among noughts and crosses, a ring would pass for a nought.
    return cellsOf([place]).map((cell) =>
      style.isWritten ? box(at(cell), stroke) : ring(at(cell), 42, stroke, 8),
    );
  }

  // A label has a plain disc behind it, which hides any line through its cell.
  function drawLabel({ cell, text }: { cell: Coord; text: string }): Shape[] {
    const owner = style.isWritten ? null : grid.at(cell.row, cell.col);
    const ink = owner ? (inkOn(colorOf(owner)) ?? inkOn(pieces[owner - 1]!.color)) : null;
    const isOnMark = style.isWritten && grid.at(cell.row, cell.col) !== null;
    const backing = circle(at(cell), isOnMark ? 20 : 35, { fill: owner ? colorOf(owner) : colors.cell });
    const size = isOnMark ? 22 : Math.max(34, layout.fontSize);
    return [backing, textShape(at(cell), text, ink ?? colors.text, size, isOnMark ? 38 : 78)];
  }

  const win = winningStrokes(position).flatMap(drawWin);
  const layers: Record<string, Shape[]> = {
    board: surface.under(layout, colors),
    highlight: style.isWritten ? win : [],
    pieces: allCells(grid).flatMap(drawCell),
    frame: surface.over?.(layout, colors) ?? [],
    coordinates: coordinates ? coordinateShapes(position, layout, namesRows, colors.text) : [],
    legal: cellsOf(legalMoves ? position.legalMoves() : [])
      .filter(isUnlabelled)
      .map((cell) => circle(at(cell), 10, { fill: colors.text, opacity: 0.5 })),
    forbidden: cellsOf(game.forbiddenMoves?.(given) ?? []).map((cell) =>
      cross(at(cell), 19, colors.forbidden, 10),
    ),
    win: style.isWritten ? [] : win,
    labels: [...labels.values()].flatMap(drawLabel),
    last:
      lastMove && position.lastPlaced
        ? [{ ...drawLast(position.lastPlaced), key: nameOf(position.lastPlaced) }]
        : [],
    marks: checkList('marks', options.marks).flatMap(drawMark),
  };
  return {
    width: layout.width,
    height: layout.height,
    cells: layout.cells,
    title: `${game.title}: ${summarize(position, pieces)}`,
    shapes: Object.entries(layers)
      .filter(([, content]) => content.length > 0)
      .map(([name, content]) => ({ tag: 'g', attributes: { 'data-layer': name }, key: name, content })),
  };
}

/** A picture of any board game, given its definition. Each game's `toSvg` is this. */
export function boardToSvg<P extends GridPosition<P>>(
  game: BoardLook<P>,
  position: P,
  options?: SvgOptions<MoveOf<P>>,
): string {
  const { size, ...rest } = checkOptions(options, [...OPTIONS, 'size']) as SvgOptions<MoveOf<P>>;
  const drawing = drawBoard(game, position, rest);
  const longest = Math.max(drawing.width, drawing.height);
  const pixels = Math.min(Math.max(longest * 0.7, 300), 800);
  return writeSvg(drawing, size ?? Math.ceil((pixels * drawing.width) / longest));
}
