// Word classes few enough to tell apart by colour, for any tag set.
import { uposOf } from '../../../main/contract/tags.ts';
import { view } from '../state/index.ts';

const CLASSES = {
  noun: ['NOUN'],
  name: ['PROPN'],
  verb: ['VERB', 'AUX'],
  modifier: ['ADJ', 'ADV'],
  pronoun: ['PRON', 'DET', 'NUM'],
  functionWord: ['ADP', 'CCONJ', 'SCONJ', 'PART', 'INTJ'],
};

export const COLOURED_CLASSES = Object.keys(CLASSES) as (keyof typeof CLASSES)[];

export const colourOfClass = (name: keyof typeof CLASSES): string => `var(--class-${name})`;

export function colourOfTag(tag: string): string | undefined {
  const name = COLOURED_CLASSES.find((each) => CLASSES[each].includes(uposOf(tag, view.tagSet.upos)));
  return name && colourOfClass(name);
}
