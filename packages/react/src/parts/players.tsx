import { participantText, type Session, type SessionState } from '@gridgames/session';
import { PieceIcon } from '../board/picture';
import { useSession } from '../use-session';
import { Clock } from './clock';

export const piecesOf = ({ seats }: SessionState) => [seats[1].piece, seats[2].piece] as const;

/** Both players, each with their pieces, their wins so far and their clock. */
export function Players({ session }: { session: Session }) {
  const state = useSession(session);
  const { game, seats, actor, status, match, winsNeeded, earlierGames, opening } = state;
  const tally = game.tally?.(state.position);
  const toAct = status !== 'over' && actor;
  return (
    <div className="gridgames-players">
      {([1, 2] as const).map((player) => {
        const wins = match.score[seats[player].side];
        return (
          <div key={player} data-player={player} data-to-act={toAct === player || undefined}>
            {!opening && <PieceIcon game={game} player={player} pieces={piecesOf(state)} />}
            {tally && <b>{tally[player]}</b>}
            <span className="gridgames-name">
              <bdi>{participantText(seats[player])}</bdi>
              {(winsNeeded !== null || earlierGames.gamesPlayed > 0) && (
                <small>{winsNeeded ? `won ${wins} of ${winsNeeded}` : `won ${wins}`}</small>
              )}
            </span>
            <Clock session={session} player={player} />
          </div>
        );
      })}
    </div>
  );
}
