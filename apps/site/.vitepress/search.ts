import type { DefaultTheme } from 'vitepress';

/** VitePress sends these functions to the browser as text, so each must stand alone. */
export const search: DefaultTheme.LocalSearchOptions = {
  miniSearch: {
    options: {
      /** A name counts whole and by its words, so "legal moves" and "legalMoves()" find the same. */
      tokenize(text) {
        // What people say, as the API says it.
        const inOurWords = text
          .replace(/\btake back\b/gi, 'undo')
          .replace(/\bmake a move\b/gi, 'play a move')
          .replace(/\b(game over|who won)\b/gi, 'outcome');
        return (inOurWords.match(/[\p{L}\d]+/gu) ?? []).flatMap((word) => {
          const parts = word.split(/(?<=[a-z])(?=[A-Z])/);
          return parts.length > 1 ? [word, ...parts] : parts;
        });
      },
      processTerm(word) {
        const term = word.toLowerCase();
        if (/^(a|an|the|of|to|in|on|for|with|how|do|i|my|is|and|as)$/.test(term)) return null;
        return term.replace(/(?<=.{3})(ing|es|e|s)$/, '');
      },
    },
    searchOptions: {
      fuzzy: (term) => (term.length > 5 ? 0.2 : false),
      prefix: (_, index, terms) => index === terms.length - 1,
      boost: { title: 4, text: 1, titles: 1 },
      boostDocument(id, term, stored) {
        const { title, titles } = stored as { title: string; titles: string[] };
        if (/^(At a glance|Also exported here)$/.test(title)) return 0.2;
        if (titles.includes('For authors of games')) return 0.5;
        if (!id.includes('/reference')) return titles.length === 0 ? 2.5 : 1.3;
        const isItsName = title.toLowerCase().replace(/e?\(\)$/, '') === term;
        return (isItsName ? 2 : 1) * (titles.includes('Everyday names') ? 1.5 : 1);
      },
    },
  },
};
