import { useControls, useHost, useOwned } from './hooks';
import type { Screen, Shell } from './screen';

interface Props {
  readonly create: (shell: Shell, leave: () => void) => Screen;
  readonly onLeave: () => void;
}

/** Gives a screen that draws its own frames a place among the components. */
export function RealTimeScreen({ create, onLeave }: Props): null {
  const host = useHost();
  const screen: Screen = useOwned(
    () =>
      create(host, () => {
        // It saves as it closes, and the next screen reads the files before this one is unmounted.
        screen.close();
        onLeave();
        host.render();
      }),
    (owned) => owned.close(),
  );
  useControls(screen);
  return null;
}
