import { useEffect, useRef, useState } from 'react';
import { Button } from './button';

interface StepperProps {
  readonly index: number;
  readonly length: number;
  onGoTo(index: number): unknown;
  /** Where a replay stops, if that is short of the end. */
  readonly replayEnd?: number;
}

const REPLAY_STEP_MS = 700;

// Drawn rather than typed, since fonts differ in which arrows they have, and phones turn some into emoji.
const icon = (path: string) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

/** Buttons that go along a line of moves. So do the left and right arrow keys, wherever they mean nothing else. */
export function Stepper({ index, length, onGoTo, replayEnd = length }: StepperProps) {
  const root = useRef<HTMLDivElement>(null);
  /** Where the replay last stepped to. It stops as soon as anything else changes the position. */
  const [replayed, setReplayed] = useState<number | null>(null);
  const isReplaying = replayed === index && index < replayEnd;
  if (replayed !== null && !isReplaying) setReplayed(null);

  function replayFrom(place: number): void {
    onGoTo(place);
    setReplayed(place);
  }

  useEffect(() => {
    if (!isReplaying) return;
    const timer = setTimeout(() => replayFrom(index + 1), REPLAY_STEP_MS);
    return () => clearTimeout(timer);
  });

  useEffect(() => {
    function step(event: KeyboardEvent): void {
      const target = event.target as Element;
      const place = { ArrowLeft: index - 1, ArrowRight: index + 1 }[event.key];
      const isTaken = event.defaultPrevented || target.closest('input, select, textarea, dialog');
      const screen = target.closest('.gridgames-layout');
      if (place === undefined || isTaken || event.altKey || event.metaKey) return;
      if (screen && !screen.contains(root.current)) return;
      event.preventDefault();
      if (place >= 0 && place <= length) onGoTo(place);
    }
    document.addEventListener('keydown', step);
    return () => document.removeEventListener('keydown', step);
  });

  function toggleReplay(): void {
    if (isReplaying) setReplayed(null);
    else replayFrom(index < replayEnd ? index : 0);
  }

  return (
    <div className="gridgames-stepper" ref={root}>
      <Button label="First position" onClick={() => onGoTo(0)} isEnabled={index > 0}>
        {icon('M6 6v12M18 6l-6 6 6 6')}
      </Button>
      <Button label="Previous move" onClick={() => onGoTo(index - 1)} isEnabled={index > 0}>
        {icon('M15 6l-6 6 6 6')}
      </Button>
      <Button label={isReplaying ? 'Stop' : 'Replay'} onClick={toggleReplay} isEnabled={replayEnd > 0}>
        {icon(isReplaying ? 'M9 6v12M15 6v12' : 'M8 6l10 6-10 6z')}
      </Button>
      <Button label="Next move" onClick={() => onGoTo(index + 1)} isEnabled={index < length}>
        {icon('M9 6l6 6-6 6')}
      </Button>
      <Button label="Last move" onClick={() => onGoTo(length)} isEnabled={index < length}>
        {icon('M18 6v12M6 6l6 6-6 6')}
      </Button>
    </div>
  );
}
