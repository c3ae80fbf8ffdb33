import type { Player } from '@gridgames/core';
import { type BoardGame, LEVELS } from '../../src/board-games';
import { Button, Choice, Icon } from '../controls';
import { Board } from './board';
import { type BoardGameState, useBoardGame } from './use-board-game';
import { detail, headline } from './wording';

const PLAYERS: readonly Player[] = [1, 2];

export function BoardScreen({ game }: { game: BoardGame }) {
  const state = useBoardGame(game);
  const { position, canMove } = state;
  const { tokens, id } = game.rules;
  const featured = position.outcome?.kind === 'win' ? position.outcome.winner : position.turn;

  return (
    <div className={`screen board-screen ${id}`}>
      <div className="status card" role="status">
        {position.outcome?.kind !== 'draw' && (
          <span className={state.isThinking ? 'token thinking' : 'token'}>
            <span className="piece" data-player={featured} />
          </span>
        )}
        <div>
          <h2>{headline(state, tokens)}</h2>
          <p className={state.refusal || state.failure ? 'problem' : undefined}>{detail(state, tokens)}</p>
        </div>
        {id === 'othello' && (
          <div className="discs">
            {PLAYERS.map((player) => (
              <span key={player}>
                <span className="token" role="img" aria-label={tokens[player].name}>
                  <span className="piece" data-player={player} />
                </span>
                {position.grid.count(player)}
              </span>
            ))}
          </div>
        )}
      </div>

      <Board
        position={position}
        tokens={tokens}
        canMove={canMove}
        hint={state.hint?.move}
        onMove={state.play}
      />

      <div className="panel card">
        <div className="buttons">
          <Button onClick={state.askHint} isEnabled={canMove}>
            Hint
          </Button>
          <Button onClick={state.undo} isEnabled={state.canUndo}>
            Undo
          </Button>
          <Button onClick={state.restart} isPrimary>
            New game
          </Button>
        </div>
        <Timeline {...state} />
        <Choice
          legend="Opponent"
          options={['computer', 'friend']}
          value={state.rival}
          onChange={state.setRival}
        />
        {state.rival === 'computer' && (
          <>
            <Choice legend="Level" options={LEVELS} value={state.level} onChange={state.setLevel} />
            <Choice
              legend="You play"
              options={PLAYERS}
              value={state.side}
              onChange={state.setSide}
              nameOf={(player) => `${tokens[player].name}, ${player === 1 ? 'first' : 'second'}`}
            />
          </>
        )}
      </div>
    </div>
  );
}

function Timeline({ history, goTo, isReplaying, toggleReplay }: BoardGameState) {
  const { index, moves } = history;
  return (
    <fieldset className="timeline">
      <legend>
        Move {index} of {moves.length}
      </legend>
      <input
        type="range"
        aria-label="Move shown"
        max={moves.length}
        value={index}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
      <div className="buttons">
        <Button label="Previous move" onClick={() => goTo(index - 1)} isEnabled={history.canUndo}>
          <Icon name="left" />
        </Button>
        <Button onClick={toggleReplay} isEnabled={moves.length > 0}>
          {isReplaying ? 'Stop' : 'Replay'}
        </Button>
        <Button label="Next move" onClick={() => goTo(index + 1)} isEnabled={history.canRedo}>
          <Icon name="right" />
        </Button>
      </div>
    </fieldset>
  );
}
