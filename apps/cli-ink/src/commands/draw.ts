import { type GameDefinition, GameError } from '@gridgames/core';
import type { Command } from 'commander';
import { BOARD_GAMES } from '../games';
import { parseSave } from '../storage/recordings';
import { addExamples, addSizeOptions, rulesOptions, wholeNumber } from './arguments';
import { isSave, reading, readOnePosition } from './input/games';
import { type Input, readAll, type Source } from './input/source';
import { addOutputFlags, type OutputFlags, writeOutput } from './output';

interface Flags extends OutputFlags {
  readonly file?: string;
  readonly width?: number;
  readonly coordinates: boolean;
}

const MAX_WIDTH = 16_384;

function addPictureFlags(command: Command, what: string): Command {
  command
    .argument('[position]', `${what}, or "-" for standard input; without it, the start`)
    .option('--file <path>', 'take the position from this file, or from a saved .json game')
    .option('--width <pixels>', "the picture's width", wholeNumber(1, MAX_WIDTH))
    .option('--no-coordinates', 'leave out the names of the columns and rows');
  return addOutputFlags(command);
}

function inputOf(command: Command, text: string | undefined, { file, out }: Flags): Input {
  if (text !== undefined && file !== undefined) command.error('error: give the position or --file, not both');
  if (/\.(?:png|jpe?g|gif|webp|pdf)$/i.test(out ?? ''))
    command.error('error: the picture is SVG; name the file .svg');
  if (file !== undefined) return { file };
  return text === '-' ? {} : { text: text ?? '' };
}

function addBoardGame(parent: Command, game: GameDefinition): void {
  const command = parent.command(game.id).aliases(game.aliases).description(game.title);
  addSizeOptions(addPictureFlags(command, 'the moves so far, a board or a game'), game);
  command.action(async (text: string | undefined, flags: Flags) => {
    const position = await readOnePosition(game, inputOf(command, text, flags), rulesOptions(command, game));
    const { boardToSvg } = await import('@gridgames/core/svg');
    writeOutput(
      `${boardToSvg(game, position, { size: flags.width, coordinates: flags.coordinates }).trimEnd()}\n`,
      flags,
    );
  });
  addExamples(command, [`gridgames draw ${game.id} "${game.sampleMoves}" --out board.svg`]);
}

/** A fumen's page, or the end of a saved game. */
async function readScene(source: Source, page: number) {
  const [{ Board }, { readFumen }] = await Promise.all([
    import('@gridgames/tetris'),
    import('@gridgames/tetris/formats'),
  ]);
  if (source.text?.trim() === '') return Board.empty();
  const text = (await readAll(source)).toString();
  if (isSave(source)) {
    const saved = parseSave(text);
    if ('game' in saved) throw new GameError('wrong-game', 'It is not a game of Tetris.');
    return saved.at(saved.durationMs);
  }
  const pages = readFumen(text);
  const { board, piece } = pages[page - 1] ?? {};
  if (!board) throw new GameError('malformed', `The fumen has no page ${page}; its last is ${pages.length}.`);
  return { board, piece };
}

function addTetris(parent: Command): void {
  const command = addPictureFlags(parent.command('tetris').description('Tetris'), 'a fumen or its link');
  command
    .option('--page <n>', "the fumen's page", wholeNumber(1), 1)
    .action(async (text: string | undefined, flags: Flags & { page: number }) => {
      const scene = await reading(inputOf(command, text, flags), (source) => readScene(source, flags.page));
      const { toSvg } = await import('@gridgames/tetris/svg');
      writeOutput(
        `${toSvg(scene, { size: flags.width, coordinates: flags.coordinates }).trimEnd()}\n`,
        flags,
      );
    });
  addExamples(command, ['gridgames draw tetris "v115@bhI8KeAgH" --out board.svg']);
}

export function addDrawCommand(program: Command): void {
  const parent = program.command('draw').description('Draw a position as an SVG picture');
  for (const game of BOARD_GAMES) addBoardGame(parent, game);
  addTetris(parent);
  addExamples(parent, [
    'gridgames draw connect-four 4453 --out board.svg',
    'gridgames draw othello --file game.ggf > board.svg',
  ]);
}
