// The rows of the profile, under their headings.
import type { Spread, TextProfile } from '../../../main/contract/style.ts';
import { decimal, locale, whole } from '../../shared/index.ts';
import { classNames, t } from './messages.ts';

export interface Measure {
  name: string;
  hint?: string;
  /** The figure, and what follows it more quietly. */
  of: (profile: TextProfile) => [figure: string, aside?: string];
}

const NONE = '–';
const LONG_WORD = 4;
const FOUR_PLACES = { minimumFractionDigits: 4, maximumFractionDigits: 4 };

const spread = ({ mean, deviation }: Spread): [string, string?] => [
  decimal(mean),
  deviation === undefined ? undefined : `± ${decimal(deviation)}`,
];

const share = (count: number, words: number): [string] => [`${decimal((100 * count) / words)}%`];

export function measuresOf(profiles: TextProfile[], isWholeText: boolean): { heading: string; rows: Measure[] }[] {
  const dialogue: Measure = {
    name: t.dialogueShare,
    of: ({ dialogue, words }) => (dialogue === undefined ? [t.unmarked] : share(dialogue, words)),
  };
  const size: Measure[] = [
    { name: t.words, of: ({ words }) => [whole(words)] },
    { name: t.types, of: ({ types }) => [whole(types)] },
    { name: t.characters, of: ({ characters }) => [whole(characters)] },
    { name: t.sentences, of: ({ sentences }) => [whole(sentences.count)] },
    { name: t.clauses, of: ({ clauses }) => [whole(clauses.count)] },
  ];
  const lengths: Measure[] = [
    { name: t.sentenceWords, of: ({ sentences }) => spread(sentences.words) },
    { name: t.sentenceCharacters, of: ({ sentences }) => spread(sentences.characters) },
    { name: t.clauseWords, of: ({ clauses }) => spread(clauses.words) },
    { name: t.clauseCharacters, of: ({ clauses }) => spread(clauses.characters) },
    { name: t.wordCharacters, of: ({ wordLength }) => spread(wordLength) },
  ];
  const byLength = Array.from({ length: LONG_WORD }, (_, at): Measure => ({
    name: t.ofLength(at + 1, at + 1 === LONG_WORD),
    of: ({ wordsByLength, words }) => share(wordsByLength[at], words),
  }));
  const variety: Measure[] = [
    { name: 'MATTR', hint: t.mattrHint, of: ({ mattr }) => [mattr?.toLocaleString(locale(), FOUR_PLACES) ?? NONE] },
    { name: 'MTLD', hint: t.mtldHint, of: ({ mtld }) => [mtld === undefined ? NONE : decimal(mtld)] },
  ];
  const classes = (Object.getOwnPropertyNames(classNames) as (keyof typeof classNames)[])
    .filter((name) => profiles.some((profile) => name in profile.classes))
    .map((name): Measure => ({
      name: classNames[name],
      hint: name,
      of: ({ classes, words }) => share(classes[name] ?? 0, words),
    }));
  return [
    { heading: t.size, rows: isWholeText ? [...size, dialogue] : size },
    { heading: t.lengths, rows: lengths },
    { heading: t.variety, rows: variety },
    { heading: t.wordsByLength, rows: byLength },
    { heading: t.wordClasses, rows: classes },
  ];
}
