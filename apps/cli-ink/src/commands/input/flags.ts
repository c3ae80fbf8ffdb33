// The flags of a command that takes a file of any game.
import type { GameDefinition } from '@gridgames/core';
import type { Command } from 'commander';
import { BOARD_GAMES } from '../../games';
import { anyWholeNumber, choiceOption, rulesOptions } from '../arguments';
import { detectGame } from './games';
import type { Source } from './source';

const SPECS = [
  ...new Map(BOARD_GAMES.flatMap((game) => game.options).map((spec) => [spec.name, spec])).values(),
];

export function addGameFlags(command: Command): Command {
  const ids = BOARD_GAMES.map((game) => game.id);
  command.addOption(choiceOption('--game <game>', 'the game, where the file does not show it', ids));
  for (const { name, kind, label } of SPECS) {
    if (kind === 'switch') command.option(`--${name}`, label);
    else command.option(`--${name} <n>`, `${label}, where the file does not say`, anyWholeNumber);
  }
  return command;
}

/** Squares alone are taken for Othello's, and a file of five in a row for gomoku's. */
const LIKELIEST = ['othello', 'gomoku'];

/** The game and the rules' options that the flags give, or else the file. A guess tries the `preferred` games first. */
export async function gameOf(
  command: Command,
  source: Source,
  preferred = BOARD_GAMES,
): Promise<[GameDefinition, object]> {
  const flags = command.opts();
  const given = SPECS.map(({ name }) => name).filter((name) => name in flags);
  const fitsFlags = (game: GameDefinition) =>
    game.id === (flags.game ?? game.id) &&
    given.every((name) => game.options.some((spec) => spec.name === name));
  const likeliest = LIKELIEST.flatMap((id) => BOARD_GAMES.filter((game) => game.id === id));
  const ordered = [...new Set([...likeliest, ...BOARD_GAMES])].filter(fitsFlags);
  if (ordered.length === 0)
    command.error(
      `error: ${flags.game ?? 'no game'} takes ${flags.game ? 'no ' : ''}--${given.join(' with --')}`,
    );
  const isPreferred = (game: GameDefinition) => Number(preferred.includes(game));
  const game = await detectGame(
    source,
    ordered.toSorted((a, b) => isPreferred(b) - isPreferred(a)),
  );
  return [game, rulesOptions(command, game)];
}
