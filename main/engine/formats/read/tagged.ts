// Tells a text whose words have tags already, which would be tagged again letter by letter.
import { countMatches } from '../../text/characters.ts';

const SAMPLE_LENGTH = 50_000;
const MIN_WORDS = 3;
const WORD = /\p{Script=Han}+/gu;
const TAG = '[A-Za-z][A-Za-z_]{0,5}\\d?';
/** word_TAG and word/TAG, and the words of JSON Lines, TEI and a treebank. */
const BEFORE_TAG = new RegExp(
  String.raw`\p{Script=Han}(?:[_/／#|]${TAG}(?![^\s\]\p{Script=Han}])|", ?"tag"|</w>|\)(?<=\([A-Z]{1,4} \S{1,12}\)))`,
  'gu',
);
/** In brackets or the next column, where a glossary has its translations too. Prose goes straight on after one. */
const BEFORE_LABEL = new RegExp(
  String.raw`(?<=\p{Script=Han}(?:\(|,|\t(?:_\t)?| (?=[BMESI]\b|${TAG}$)))${TAG}\b(?!\)?[\p{Script=Han}，。、；])`,
  'gmu',
);

export function isTagged(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const labels = sample.match(BEFORE_LABEL) ?? [];
  const labelsAreTags = new Set(labels).size <= labels.length / 2 || labels.every((label) => !/[a-z]{3}/.test(label));
  const tagged = Math.max(countMatches(sample, BEFORE_TAG), labelsAreTags ? labels.length : 0);
  return tagged >= Math.max(MIN_WORDS, countMatches(sample, WORD) / 3);
}
