import type { ReadWord } from '../../../main/contract/books.ts';
import type { MarkedWord, TaggedWord } from '../../../main/contract/results.ts';

export type ShownWord = TaggedWord & Partial<ReadWord & MarkedWord>;

/** The word that the pointer or the keyboard is on. */
class Tip {
  on: { word: ShownWord; element: HTMLElement } | undefined = $state.raw();
}

export const tip = new Tip();

/** Where the keyboard goes on from, once a dialog has hidden the tip. */
let lastPicked: Element | undefined;

/** Lets the left and right arrow keys move the tip from word to word, starting at the first one in sight. Enter clicks. */
export function stepThroughWords(event: KeyboardEvent & { currentTarget: Element }): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, Enter: 0 }[event.key];
  if (step === undefined || event.target !== event.currentTarget) return;
  event.preventDefault();
  if (step === 0) {
    lastPicked = tip.on?.element;
    return tip.on?.element.click();
  }
  const { top, bottom } = event.currentTarget.getBoundingClientRect();
  const words = [...event.currentTarget.querySelectorAll('.word')].filter(
    (word) => word.getBoundingClientRect().top >= top,
  );
  const from =
    tip.on?.element ?? (lastPicked && lastPicked.getBoundingClientRect().top < bottom ? lastPicked : undefined);
  const current = words.findIndex((word) => word === from);
  const next = words[current < 0 ? 0 : current + step];
  next?.scrollIntoView({ block: 'nearest' });
  next?.dispatchEvent(new PointerEvent('pointerover', { bubbles: true }));
}
