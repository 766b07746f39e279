// What a cell beside a word may say.
import { hasHan } from '../read/cells.ts';

export const FORCE = /^(forced?|[强強]制)$/i;
export const YES = /^(forced?|[强強]制|true|yes|y|x|1|是|真|[√✓✔])$/i;
export const NO = /^(soft|false|no|n|0|否|假|不[强強]制|[参參]考|[-×✗])?$/i;
export const BIT = /^[01]$/;

const NUMBER = /^\d[\d,.]*(e\+?\d+|%)?$/i;
const SYLLABLE = /(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiouv]{1,3}(?:(?:ng|n|r)(?![aeiouv]))?[0-5]?/g;

export const isNumber = (cell: string): boolean => NUMBER.test(cell.normalize('NFKC'));

/** A yes or no by itself. A letter or a digit is none: y, x and n are tags too, and 1 is a frequency. */
export const isAnswer = (cell: string): boolean => !/^[a-z01]?$/i.test(cell) && (YES.test(cell) || NO.test(cell));

/** Whether this has the form of the word's pinyin: with an apostrophe, or else a syllable a character. */
export function isPinyinOf(word: string, text: string): boolean {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  if (!/^['a-z][a-z0-5' ]*$/.test(plain) || !hasHan(word) || text.split(' ').some(isAnswer)) return false;
  if (plain.includes("'")) return true;
  const syllables = plain.match(SYLLABLE) ?? [];
  return syllables.join('') === plain.replaceAll(' ', '') && syllables.length === [...word].length;
}
