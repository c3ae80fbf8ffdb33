import type { ReactNode } from 'react';
import { type Dialogue, findChoice, type Question } from '../../menus/dialogue';
import { asMenuKey, edit, type Key } from '../../terminal/keys';
import { table } from '../../text';
import { Lines } from '../lines';
import { accent, alarm, keyHelp, paint, textField } from '../paint';
import type { Help, Screen, Shell, Size } from '../screen';
import { moveSelection, visible } from '../scrolling';

export interface Frame {
  readonly title: string;
  /** What Escape does. */
  readonly leave: () => void;
  readonly leaveName?: string;
  /** Files that could not be read. */
  readonly faults?: readonly string[];
}

const MOST_FAULTS = 3;

export function faultLines(faults: readonly string[] = []): string[] {
  const more =
    faults.length > MOST_FAULTS
      ? [`And ${faults.length - MOST_FAULTS} more; "gridgames stats" lists them all.`]
      : [];
  // A line for the file and one for the reason, so that neither is cut off.
  return [...faults.slice(0, MOST_FAULTS).flatMap((fault) => fault.split(/(?<=as it is:) /)), ...more].map(
    alarm,
  );
}

/** A list to choose from, or a field to fill in. */
class QuestionScreen implements Screen {
  private text = '';
  private selected: number;

  constructor(
    private readonly question: Question,
    private readonly frame: Frame,
    private readonly answer: (text: string) => void,
  ) {
    this.selected = Math.max(0, question.choices?.findIndex(({ value }) => value === question.usual) ?? 0);
  }

  press(pressed: Key): void {
    const { choices } = this.question;
    // Once a choice's name is being typed, letters are letters.
    const startsName = pressed === 'h' && choices?.some(({ value }) => value.startsWith('h'));
    const key = choices && !startsName && !/\D/.test(this.text) ? asMenuKey(pressed) : pressed;
    const moved = choices && moveSelection(key, this.selected, choices.length);
    if (key === 'escape' || (choices && key === 'left' && !this.frame.leaveName)) {
      this.frame.leave();
    } else if (key === 'enter' || (choices && key === 'right')) {
      this.answer(this.text.trim() || (choices ? String(this.selected + 1) : ''));
    } else if (moved !== undefined) {
      this.selected = moved;
      this.text = '';
    } else {
      this.text = edit(this.text, key);
      const typed = choices && findChoice(choices, this.text);
      if (typed) this.selected = choices.indexOf(typed);
    }
  }

  view({ rows }: Size): ReactNode {
    const { prompt, choices, complaint } = this.question;
    const { title, faults, leaveName = 'back' } = this.frame;
    const header = [paint.bold(title), '', prompt, ''];
    const field = !choices || this.text ? `> ${textField(this.text)}` : '';
    const keys = keyHelp({ ...(choices && { Arrows: 'choose' }), Enter: 'confirm', Esc: leaveName });
    const footer = [field, ...(complaint ? [alarm(complaint)] : []), ...faultLines(faults), '', keys];

    const shown = visible(choices?.length ?? 0, rows - header.length - footer.length, this.selected);
    const entries = shown.map((index) => {
      const { label, about = '' } = choices![index]!;
      const entry = `${String(index + 1).padStart(String(choices!.length).length)}. ${label}`;
      return [index === this.selected ? paint.bold(accent(`> ${entry}`)) : `  ${entry}`, paint.dim(about)];
    });
    return <Lines lines={[...header, ...table(entries), ...footer].map((line) => ` ${line}`)} />;
  }

  help(): Help {
    if (!this.question.choices) return { keys: { Enter: 'Confirm', Backspace: 'Erase', Esc: 'Go back' } };
    return {
      keys: {
        'Up Down, k j': 'Choose',
        'A number': 'Choose that entry',
        'PgUp PgDn Home End': 'Move further',
        'Enter, Right, l': 'Confirm',
        'Esc, Left, h, q': 'Go back',
      },
    };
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
