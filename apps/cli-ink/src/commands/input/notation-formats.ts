import type { AnyPosition, GameDefinition } from '@gridgames/core';
import {
  type GameFormats,
  hasUsualStart,
  listSyntax,
  type ReadOptions,
  readStream,
  readText,
  writeEach,
} from '@gridgames/core/formats';

/** For a game that has no formats of its own: lists in its notation. */
export function notationFormats({ rules }: GameDefinition): GameFormats<AnyPosition> {
  const syntaxFor = ({ onFault, onWarning, ...options }: ReadOptions = {}) =>
    listSyntax<AnyPosition>({
      rules,
      open: () => null,
      holdsData: (line) => /\d/.test(line),
      readPosition: (text) => ({ position: rules.fromNotation(text, options), tags: new Map() }),
    });
  const writePosition = (position: AnyPosition) =>
    hasUsualStart(position) ? position.toNotation() : position.key();
  return {
    FORMATS: ['transcript'],
    readGames: (text, options) => readText(text, syntaxFor(options), options),
    streamGames: (chunks, options) => readStream(chunks, syntaxFor(options), options),
    writeGames: (records) => writeEach(rules.id, records, ({ position }) => `${writePosition(position)}\n`),
    writePosition,
    recognizes: () => false,
  };
}
