// Where in the page one is, by the part of the address after "#", so that any host can serve it: "#othello/analysis?moves=f5".
import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute() {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const [screen = '', mode = ''] = path.toLowerCase().replaceAll('%20', ' ').split('/');
  return { screen, mode, query };
}
