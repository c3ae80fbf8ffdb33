import type { InputEvent } from '../terminal/input';
import { helpScreen } from './menus/help-screen';
import type { Screen, Shell } from './screen';

/** The open screens, and which of them gets each event. */
export class ScreenStack implements Shell {
  reportsReleases = false;
  private screens: Screen[] = [];
  private help: Screen | null = null;

  constructor(
    readonly redraw: () => void,
    private readonly onQuit: () => void,
  ) {}

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  show(screen: Screen): void {
    this.closeAll();
    this.cover(screen);
  }

  cover(screen: Screen): void {
    this.top?.suspend?.();
    this.screens.push(screen);
    this.redraw();
  }

  uncover(): void {
    this.screens.pop()?.close?.();
    this.redraw();
  }

  quit(): void {
    this.closeAll();
    this.onQuit();
  }

  closeAll(): void {
    for (const screen of this.screens.splice(0).reverse()) screen.close?.();
  }

  take(event: InputEvent): void {
    const { top } = this;
    if (event.type === 'reports-releases') this.reportsReleases = true;
    else if (event.type === 'lost-focus') top?.suspend?.();
    else if (event.type === 'interrupt') this.quit();
    else if (event.type === 'click') top?.click?.(event.x, event.y);
    else if (event.type === 'release') top?.release?.(event.key, event.usKey);
    else if ('key' in event && top) this.press(top, event.key, event.type === 'repeat', event.usKey);
  }

  private press(top: Screen, key: string, isRepeat: boolean, usKey: string): void {
    if (key === '?' && top !== this.help) {
      this.help = helpScreen(top.help(), () => this.uncover());
      this.cover(this.help);
    } else {
      top.press(key, isRepeat, usKey);
    }
  }
}
