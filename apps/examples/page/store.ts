import { createBrowserStore } from '@gridgames/react';

/** The page's games and settings. */
export const store = createBrowserStore();
