// A file in a format that no reader knows would still give "words", and believable scores. These checks refuse it.
import { corpusProblems } from '../../errors/corpora.ts';
import { isTagName } from '../../text/tag-names.ts';
import { hasHan, shareOf } from '../read/cells.ts';
import type { ReadWord } from './reader.ts';

/** Chinese words average under two characters; clauses, about eight. A few words may be long ones. */
const MEAN_LENGTH = { ofAFew: 8, ofMany: 3.5 };
const MANY_WORDS = 12;
const CLAUSE = /\p{Script=Han}[，。！？；：]|[，。！？；：“]\p{Script=Han}/u;
/** Chinese with a label, a bracket or a quotation mark stuck to it. */
const GLUED = /\p{Script=Han}([!-,/:-@[-`{-~（【]|[A-Za-z]+$)|[!-,/:-@[-`{-~]\p{Script=Han}/u;
/** Neither Chinese nor its punctuation. */
const FOREIGN = /^[^\p{Script=Han}，。、！？；：“”‘’「」『』《》（）…—,.!?"]+$/u;

/** `sample` is from all over the corpus. */
export function checkWords(sample: ReadWord[], name: string): void {
  const chinese = sample.map(({ word }) => word).filter(hasHan);
  const isMany = chinese.length >= MANY_WORDS;
  if (shareOf(chinese, (word) => CLAUSE.test(word) && !GLUED.test(word)) > 0.2)
    throw corpusProblems.corpusNotSegmented(name);
  refuseMany(sample, ({ word }) => GLUED.test(word), chinese.length / (isMany ? 4 : 2), name);
  if (chinese.join('').length > chinese.length * (isMany ? MEAN_LENGTH.ofMany : MEAN_LENGTH.ofAFew))
    throw corpusProblems.corpusNotSegmented(name);
  if (chinese.length === 0) refuseMany(sample, () => true, 0, name);
  if (sample[0].tag) return;
  refuseMany(sample, ({ word }) => FOREIGN.test(word), Math.max(4, 0.4 * sample.length), name);
  refuseAlternating(sample, name);
  if (isMany && chinese.every((word) => [...word].length === 1)) throw corpusProblems.corpusOfCharacters(name);
}

/** As in 渡船 n 开 v, where nearly every word has a label after it, or before it. A number may precede its unit. */
function refuseAlternating(sample: ReadWord[], name: string): void {
  const isLabel = ({ word }: ReadWord): boolean => FOREIGN.test(word) || isTagName(word) || isTagName(`${word}词`);
  const places = [...sample.keys()].filter((at) => hasHan(sample[at].word) && !isLabel(sample[at]));
  const beside = (step: number): ReadWord[] =>
    places.flatMap((at) => (sample[at + step]?.line === sample[at].line ? [sample[at + step]] : []));
  const most = Math.max(1, 0.7 * places.length);
  refuseMany(beside(1), isLabel, most, name);
  refuseMany(beside(-1), (each) => isLabel(each) && /\p{L}/u.test(each.word), most, name);
}

function refuseMany(sample: ReadWord[], isOdd: (word: ReadWord) => boolean, most: number, name: string): void {
  const odd = sample.filter(isOdd);
  if (odd.length > most) throw corpusProblems.corpusNotWords(`${name}:${odd[0].line}`, odd[0].word.slice(0, 40));
}

/** Every word has a tag, or none has. */
export function checkTags(sentences: ReadWord[][], name: string): void {
  if (!sentences.some((words) => words.some(({ tag }) => tag))) return;
  for (const words of sentences) {
    const bare = words.find(({ tag }) => !tag);
    if (bare) throw corpusProblems.corpusTagMissing(`${name}:${bare.line}`, bare.word.slice(0, 40), 'word TAG');
  }
}
