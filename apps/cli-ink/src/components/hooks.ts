import {
  createContext,
  useContext,
  useEffect,
  useLayoutEffect,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Controls, Size } from './screen';

/** What the app gives every screen. */
export interface Host {
  /** Of the screens that are open, the one on top last. */
  readonly controls: { current: Controls }[];
  readonly reportsReleases: boolean;
  /** For changes that neither a key nor React caused. */
  redraw(): void;
  /** Brings the components up to date now, before the next key. */
  render(): void;
  quit(): void;
}

export const HostContext = createContext<Host | null>(null);
export const SizeContext = createContext<Size>({ columns: 80, rows: 24 });

export const useHost = () => useContext(HostContext)!;
export const useSize = () => useContext(SizeContext);

/** The state of a session, or of the settings. */
export function useStore<State>(store: { state: State; subscribe(listener: () => void): () => void }): State {
  return useSyncExternalStore(store.subscribe, () => store.state);
}

/** Takes the keys, until a screen that is opened later takes them in turn. */
export function useControls(controls: Controls): void {
  const host = useHost();
  const latest = useRef(controls);
  useLayoutEffect(() => {
    latest.current = controls;
  });
  useLayoutEffect(() => {
    host.controls.push(latest);
    host.redraw();
    return () => void host.controls.splice(host.controls.indexOf(latest), 1);
  }, [host]);
}

/** Something that lives as long as the component. A layout effect closes it, since only those run when the process is ending. */
export function useOwned<Value>(create: () => Value, close: (value: Value) => void): Value {
  const [owned] = useState(() => ({ value: create(), close }));
  useLayoutEffect(() => () => owned.close(owned.value), [owned]);
  return owned.value;
}

export function useRerender(): () => void {
  return useReducer((count: number) => count + 1, 0)[1];
}

/** Renders again this long after each render, for what changes with time alone. Returns how often it has. */
export function useTick(ms: number | null): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(() => setTick(tick + 1), ms);
    return () => clearTimeout(timer);
  }, [ms, tick]);
  return tick;
}
