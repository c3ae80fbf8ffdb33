import type { ReactNode } from 'react';
import { type Dialogue, findChoice, type Question } from '../dialogue';
import { edit, type Key } from './keys';
import { Lines } from './lines';
import { keyHelp, paint } from './paint';
import type { Screen, Shell } from './screen';

interface Frame {
  readonly title: string;
  /** What Escape does, and its name. */
  readonly leave: () => void;
  readonly leaveName: string;
}

const STEPS: Readonly<Record<Key, number>> = { up: -1, k: -1, down: 1, j: 1 };

/** A list to choose from, or a field to fill in. */
class QuestionScreen implements Screen {
  private text = '';
  private selected = 0;

  constructor(
    private readonly question: Question,
    private readonly frame: Frame,
    private readonly answer: (text: string) => void,
  ) {}

  press(key: Key): void {
    const { choices } = this.question;
    const step = STEPS[key];
    if (key === 'escape' || (choices && key === 'q' && !this.text)) {
      this.frame.leave();
    } else if (key === 'enter') {
      this.answer(this.text.trim() || (choices?.[this.selected]?.value ?? ''));
    } else if (choices && step) {
      this.selected = (this.selected + step + choices.length) % choices.length;
      this.text = '';
    } else {
      this.text = edit(this.text, key);
      const typed = choices && findChoice(choices, this.text);
      if (typed) this.selected = choices.indexOf(typed);
    }
  }

  view(): ReactNode {
    const { prompt, choices, complaint } = this.question;
    const width = Math.max(0, ...(choices ?? []).map(({ label }) => label.length));
    const list = choices?.map(({ label, about = '' }, index) => {
      const entry = `${index + 1}. ${label.padEnd(width)}`;
      return `${index === this.selected ? paint.bold.cyan(`> ${entry}`) : `  ${entry}`}   ${paint.dim(about)}`;
    });
    const field = !choices || this.text ? `> ${this.text}${paint.inverse(' ')}` : '';
    const keys = { ...(choices && { '↑↓': 'choose' }), Enter: 'confirm', Esc: this.frame.leaveName };
    const lines = [
      paint.bold(this.frame.title),
      '',
      prompt,
      '',
      ...(list ?? []),
      field,
      paint.red(complaint ?? ''),
      keyHelp(keys),
    ];
    return <Lines lines={lines.map((line) => ` ${line}`)} />;
  }
}

/** Shows a dialogue's questions one after another, then hands over its result. */
export function showDialogue<Result>(
  shell: Shell,
  frame: Frame,
  dialogue: Dialogue<Result>,
  done: (result: Result) => void,
): void {
  const take = (step: IteratorResult<Question, Result>) => {
    if (step.done) done(step.value);
    else shell.show(new QuestionScreen(step.value, frame, (answer) => take(dialogue.next(answer))));
  };
  take(dialogue.next());
}
