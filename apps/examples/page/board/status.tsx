import { PieceIcon } from '@gridgames/react';
import { type Session, type SessionState, statusText } from '@gridgames/session';
import { Button } from '../controls';

/** `refusal` is why the last click was no move. */
export function Status({
  session,
  state,
  refusal,
}: {
  session: Session;
  state: SessionState;
  refusal?: string;
}) {
  const { game, position, status, events, failures, isHintPending } = state;
  const { outcome, turn } = position;
  const problem = refusal ?? failures.map(({ message }) => message).join(' ');
  const news = isHintPending ? 'Looking for a hint…' : events.map(({ text }) => text).join(' ');
  const opening = game.openingName?.(position);
  const tally = game.tally?.(position);
  return (
    <div className="status card">
      {outcome?.kind !== 'draw' && (
        <PieceIcon
          game={game}
          player={outcome?.winner ?? turn}
          className={status === 'thinking' ? 'token thinking' : 'token'}
        />
      )}
      <div role="status">
        <h2>{statusText(state)}</h2>
        <p className={problem ? 'problem' : undefined}>{problem || news}</p>
        {opening && <p>Opening: {opening}</p>}
      </div>
      {failures.length > 0 && <Button onClick={session.retry}>Try again</Button>}
      {tally && failures.length === 0 && (
        <div className="tally">
          {([1, 2] as const).map((player) => (
            <span key={player}>
              <PieceIcon game={game} player={player} /> {tally[player]}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
