// A board game as it is stored: the library's save, with who plays it and the score of its match.

import type { GameDefinition } from '@gridgames/core';
import { checkChoice, checkInteger, checkObject, GameError, Match, type Side } from '@gridgames/core';
import type { Keeper, MatchFlow } from '../match/flow';
import { BOTS } from '../match/opponents';
import { type MatchSetup, nameFault, seat, tidyName } from '../match/setup';
import { flagField, textField } from './fields';
import { GameFile, type Origin } from './game-file';

function recordOf(flow: MatchFlow) {
  const { setup, history, final, outcome } = flow;
  const player = (side: Side) => {
    const { name, look, bot } = setup.entrants[side];
    return { name, token: look.name, bot };
  };
  return {
    players: { a: player('a'), b: player('b') },
    save: final.toJSON(),
    at: outcome ? history.moves.length : history.index,
    resigned: flow.resigned,
    variation: flow.isVariation,
    match: flow.earlierGames.toJSON(),
    matchGoesOn: flow.isMidMatch && outcome !== null,
    botDelayMs: setup.botDelayMs,
    seed: setup.seed,
  };
}

export function readMatchRecord(
  game: GameDefinition,
  record: Record<string, unknown>,
): { setup: MatchSetup; matchGoesOn: boolean } {
  const players = checkObject('players', record.players, 'malformed');
  const looks = game.pieces.flat();
  const player = (side: Side) => {
    const { name, token, bot } = checkObject(`players.${side}`, players[side], 'malformed');
    const tidied = tidyName(textField('A name', name));
    const fault = nameFault(tidied);
    if (fault) throw new GameError('malformed', fault);
    checkChoice(
      'A token',
      token,
      looks.map((look) => look.name),
      'malformed',
    );
    return {
      name: tidied,
      look: looks.find((look) => look.name === token)!,
      bot: checkChoice('A bot', bot, [null, ...BOTS.map(({ value }) => value)], 'malformed'),
    };
  };
  const position = game.rules.fromJSON(record.save);
  const earlierGames = Match.fromJSON(record.match);
  if (earlierGames.result) throw new GameError('malformed', 'Its match was over before it began.');
  const setup = {
    game,
    position,
    at: checkInteger('at', record.at, 0, position.moves().length, 'malformed'),
    resigned: checkChoice('resigned', record.resigned, position.outcome ? [null] : [null, 1, 2], 'malformed'),
    isVariation: flagField('variation', record.variation),
    entrants: seat(player('a'), player('b')),
    earlierGames,
    botDelayMs: checkInteger('botDelayMs', record.botDelayMs, 0, 2 ** 31 - 1, 'malformed'),
    seed: textField('seed', record.seed),
  };
  return { setup, matchGoesOn: flagField('matchGoesOn', record.matchGoesOn) };
}

/** Keeps each game of a match in a file of its own. */
export class MatchKeeper implements Keeper {
  private file: GameFile;
  private record: ReturnType<typeof recordOf> | null = null;
  private isStored: boolean;

  constructor(
    private readonly kind: string,
    origin?: Origin,
  ) {
    this.file = new GameFile(kind, origin);
    this.isStored = origin !== undefined;
  }

  get fault(): string | null {
    return this.file.fault;
  }

  save(flow: MatchFlow, hasMoved: boolean): void {
    // A board that nobody has touched is not worth offering to continue.
    this.isStored ||= hasMoved;
    if (!this.isStored) return;
    this.record = recordOf(flow);
    this.file.write(this.record);
  }

  saveAsAnother(flow: MatchFlow, hasMoved: boolean): void {
    const { file, record } = this;
    this.file = new GameFile(this.kind);
    this.record = null;
    this.isStored = false;
    // The new file comes first, so that at every moment one of the two holds the match.
    if (hasMoved || record?.matchGoesOn) this.save(flow, true);
    if (record?.matchGoesOn && !this.fault) file.write({ ...record, matchGoesOn: false });
  }
}
