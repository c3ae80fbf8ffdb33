import type { Session, SessionState } from '@gridgames/session';
import { Button, Icon } from '../controls';
import type { useReplay } from './use-replay';

interface TimelineProps {
  session: Session;
  state: SessionState;
  replay: ReturnType<typeof useReplay>;
}

function hasVariations({ history }: SessionState): boolean {
  for (let place = history.goTo(0); ; place = place.follow(place.variations[0])) {
    if (place.variations.length !== 1) return place.variations.length > 1;
  }
}

/** Looks at earlier positions and other lines. Nothing here changes the game. */
export function Timeline({ session, state, replay }: TimelineProps) {
  const { index } = state.history;
  const end = Math.max(replay.end, index);
  const isAway = state.outcome ? state.position !== state.final : !state.isLive;
  return (
    <fieldset className="timeline">
      <legend>
        Move {index} of {end}
        {!state.history.isMainLine && ', in a variation'}
      </legend>
      <input
        type="range"
        aria-label="Move shown"
        max={end}
        value={index}
        onChange={(event) => session.goTo(event.target.valueAsNumber)}
      />
      <div className="buttons">
        <Button label="Previous move" onClick={() => session.goTo(index - 1)} isEnabled={index > 0}>
          <Icon name="left" />
        </Button>
        <Button onClick={replay.toggle} isEnabled={replay.end > 0}>
          {replay.isReplaying ? 'Stop' : 'Replay'}
        </Button>
        <Button label="Next move" onClick={() => session.goTo(index + 1)} isEnabled={index < end}>
          <Icon name="right" />
        </Button>
      </div>
      <div className="buttons">
        <Button onClick={() => session.switchLine(1)} isEnabled={hasVariations(state)}>
          Other line
        </Button>
        <Button onClick={session.returnToGame} isEnabled={isAway}>
          Back to game
        </Button>
      </div>
    </fieldset>
  );
}
