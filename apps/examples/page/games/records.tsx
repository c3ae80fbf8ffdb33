import { pairings, resultsOf, type SessionState } from '@gridgames/session';

const withHelp = (count: number) => count > 0 && <small> ({count} with help)</small>;

export function Records({ games }: { games: readonly SessionState[] }) {
  const rows = pairings(games.flatMap(resultsOf));
  if (rows.length === 0) return <p className="note">No records yet: finish a game first.</p>;
  return (
    <>
      <table>
        <thead>
          <tr>
            {['Game', 'Players', 'Won', 'Lost', 'Drawn'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title, player, opponent, wins, losses, draws, aidedWins, aidedLosses }) => (
            <tr key={[title, player, opponent].join('\n')}>
              <td>{title}</td>
              <td>
                <bdi>{player}</bdi> v <bdi>{opponent}</bdi>
              </td>
              <td>
                {wins}
                {withHelp(aidedWins)}
              </td>
              <td>
                {losses}
                {withHelp(aidedLosses)}
              </td>
              <td>{draws}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="note">Help is a hint, analysis or an undo before the game ended.</p>
    </>
  );
}
