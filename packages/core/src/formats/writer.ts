import { checkObject } from '../checks';
import { describeValue, GameError } from '../errors';
import type { GridPosition } from '../grid-position';
import { type GameRecord, HEADINGS, historyToWrite, readAt } from './record';

/** Just under the longest string that V8 can make. */
const MAX_OUTPUT_LENGTH = 500_000_000;

function checkRecord(record: unknown, game: string): void {
  const {
    position,
    history,
    result,
    tags = {},
    ...fields
  } = { ...checkObject('A record', record, 'malformed') };
  const isOfGame = (value: unknown) => (value as { game?: unknown } | null | undefined)?.game === game;
  if (!isOfGame(position)) {
    throw new GameError(
      'wrong-game',
      `A record's position must be of ${game}, not ${describeValue(position)}.`,
    );
  }
  if (history !== undefined && !isOfGame((history as { current?: unknown } | null)?.current)) {
    throw new GameError(
      'wrong-game',
      `A record's history must be of ${game}, not ${describeValue(history)}.`,
    );
  }
  if (result !== undefined && !Number.isFinite(result)) {
    throw new GameError('malformed', `A record's result must be a number, not ${describeValue(result)}.`);
  }
  const headings = HEADINGS.map((name) => [name, fields[name] === undefined ? '' : fields[name]] as const);
  for (const [name, value] of [...headings, ...Object.entries(checkObject('tags', tags, 'malformed'))]) {
    if (typeof value !== 'string') {
      throw new GameError('malformed', `${describeValue(name)} must be text, not ${describeValue(value)}.`);
    }
  }
}

/**
 * The text of each record in turn, with a refusal naming its game.
 * `write` gets a checked record, whose `position` ends the main line of its `history` if it has one.
 */
export function writeEach<P extends GridPosition<P>, Item extends Pick<GameRecord<P>, 'position'>>(
  game: string,
  records: Iterable<Item & { position: P }>,
  write: (record: Item & GameRecord<P>) => string,
): string {
  if (typeof records !== 'object' || !records?.[Symbol.iterator]) {
    throw new GameError('malformed', `The games must be a list, not ${describeValue(records)}.`);
  }
  const texts: string[] = [];
  let length = 0;
  for (const record of records as Iterable<Item & GameRecord<P>>) {
    readAt(`game ${texts.length + 1}`, () => {
      checkRecord(record, game);
      const history = historyToWrite(record)?.mainLine();
      const text = write({
        ...record,
        position: history?.current ?? record.position,
        history,
        tags: record.tags ?? {},
      });
      length += text.length;
      if (length > MAX_OUTPUT_LENGTH) {
        throw new GameError('too-large', 'The games take over 500,000,000 characters; write them in parts.');
      }
      texts.push(text);
    });
  }
  return texts.join('');
}

/** The refusal of what a format has no place for. */
export function cannotHold(format: string, what: string): GameError {
  return new GameError('invalid-options', `${format} cannot hold ${what}.`);
}
