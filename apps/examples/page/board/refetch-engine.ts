import type { AnyPosition, EngineModule, GameDefinition } from '@gridgames/core';

/**
 * The same game, with an engine that can be fetched again. Chromium remembers that an import failed for as long as the
 * page lives, so a second try needs another URL: the one that its error names, with a query.
 */
export function withRefetchedEngine(game: GameDefinition): GameDefinition {
  const { loadEngine } = game;
  if (!loadEngine) return game;
  let refetched: EngineModule<AnyPosition> | undefined;
  return {
    ...game,
    async loadEngine() {
      try {
        return refetched ?? (await loadEngine());
      } catch (error) {
        const [url] = /https?:\S+/.exec(String(error)) ?? [];
        if (!url?.startsWith(`${location.origin}/`)) throw error;
        refetched = await import(
          /* @vite-ignore */ `${url}${url.includes('?') ? '&' : '?'}retry=${Date.now()}`
        );
        return refetched!;
      }
    },
  };
}
