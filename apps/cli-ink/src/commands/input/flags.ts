// The flags of a command that takes a file of any game.
import type { GameDefinition } from '@gridgames/core';
import { type Command, Option } from 'commander';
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
    const option = new Option(
      kind === 'switch' ? `--${name}` : `--${name} <n>`,
      `${label}, where the file does not say`,
    );
    command.addOption(kind === 'switch' ? option : option.argParser(anyWholeNumber));
  }
  return command;
}

/** The game and the rules' options that the flags give, or else the file. `among` narrows a guess. */
export async function gameOf(
  command: Command,
  source: Source,
  among: readonly GameDefinition[] = BOARD_GAMES,
): Promise<[GameDefinition, object]> {
  const flags = command.opts();
  const given = SPECS.map(({ name }) => name).filter((name) => name in flags);
  const takesFlags = (game: GameDefinition) =>
    given.every((name) => game.options.some((spec) => spec.name === name));
  const candidates = (flags.game ? BOARD_GAMES.filter((game) => game.id === flags.game) : among).filter(
    takesFlags,
  );
  if (candidates.length === 0) command.error(`error: this game does not take --${given.join(' and --')}`);
  const game = await detectGame(source, candidates);
  return [game, rulesOptions(command, game)];
}
