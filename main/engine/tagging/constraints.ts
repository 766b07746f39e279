// What is certain about a sentence before the model reads it. Ruling these labels out costs no accuracy on a
// corpus, and keeps the model sensible on characters that no corpus has.
import { bySymbol } from '../text/by-symbol.ts';
import { closesWord, opensWord, roleIn, ROLES, SINGLE } from '../text/labels.ts';
import { overlap } from '../text/spans.ts';
import { ADDRESS_SYMBOL, hasContent, type View } from '../text/view.ts';
import type { Fixed } from './listed-words.ts';

/** Signs that can be part of a word, as in 艾琳·沃克, 1/3, -5, C++ or ×××. */
const JOINERS = /[-·/%‰+&#×□'_~°℃]/;
/** These can too, but only beside a digit or a letter, as in 8:30 or Mr. */
const STOPS = /[.:∶]/;

const isContent = bySymbol((symbol) => Number(hasContent(symbol)));

/** Whether symbol t is punctuation or the like, and so a word by itself. */
function isSign(symbols: string, t: number): boolean {
  if (STOPS.test(symbols[t])) return !/\w/.test(symbols.charAt(t - 1) + symbols.charAt(t + 1));
  return !isContent(symbols, t) && !JOINERS.test(symbols[t]);
}

/** In the view a digit stands for a number of that many digits, so this matches 2016-04-09 and 9/4/2016. */
const DATE = /(?<![\w/-])(?:[42]([-‐–—/])[12]\1[12]|[12]([-‐–—/])[12]\2[4])(?![\w/-])/g;

/** The dates that have no white space in them, and that no fixed word touches. */
function datesIn({ symbols, starts, ends }: View, fixed: Fixed[]): Fixed[] {
  if (!/\d/.test(symbols)) return [];
  return Array.from(symbols.matchAll(DATE), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  })).filter(
    (date) =>
      starts.slice(date.start + 1, date.end).every((start, at) => start === ends[date.start + at]) &&
      !fixed.some((word) => overlap(word, date)),
  );
}

/** Whether a word must start at symbol t: after white space, or at 两 after digits, where it is the unit. */
function mustOpen({ symbols, starts, ends }: View, t: number): boolean {
  return starts[t] > ends[t - 1] || (symbols[t] === '两' && /\d/.test(symbols[t - 1]));
}

/** Sets of roles, as bits. */
const rolesWhere = (allowed: (role: number) => boolean): number =>
  [0, 1, 2, 3].reduce((bits, role) => (allowed(role) ? bits | (1 << role) : bits), 0);
const [ANY_ROLE, OPENING, CLOSING] = [() => true, opensWord, closesWord].map(rolesWhere);

export class Constraints {
  private readonly tags: number[];
  private readonly size: number;
  /** The tags that a sign, a word with content, or anything else may not have. */
  private readonly barred: Record<'sign' | 'content' | 'other', number[]>;

  constructor(tags: readonly string[], punctuationTags: readonly string[]) {
    const hasPunctuation = punctuationTags.length > 0 && punctuationTags.length < tags.length;
    this.tags = [...tags.keys()];
    this.size = ROLES * tags.length;
    const where = (punctuation: boolean): number[] =>
      this.tags.filter((tag) => hasPunctuation && punctuationTags.includes(tags[tag]) === punctuation);
    this.barred = { sign: where(false), content: where(true), other: [] };
  }

  /** Sets to 0 the potentials, [n, L], of the labels that the view rules out, or that the `fixed` words do instead. */
  apply(view: View, fixed: Fixed[], potentials: Float32Array): void {
    const { symbols } = view;
    const isFixed = new Uint8Array(symbols.length);
    for (const { start, end, tag } of [...fixed, ...datesIn(view, fixed)]) {
      const ofKind = this.barred[hasContent(symbols.slice(start, end)) ? 'content' : 'other'];
      const barred = tag === undefined ? ofKind : this.tags.filter((other) => other !== tag);
      for (let t = start; t < end; t++) this.keep(potentials, t, 1 << roleIn(t - start, end - start), barred);
      isFixed.fill(1, start, end);
    }
    for (let t = 0; t < symbols.length; t++) {
      if (isFixed[t]) continue;
      const kind = isContent(symbols, t) ? 'content' : isSign(symbols, t) ? 'sign' : 'other';
      let roles = kind === 'sign' || symbols[t] === ADDRESS_SYMBOL ? 1 << SINGLE : ANY_ROLE;
      if (t > 0 && mustOpen(view, t)) roles &= OPENING;
      if (t + 1 < symbols.length && mustOpen(view, t + 1)) roles &= CLOSING;
      this.keep(potentials, t, roles, this.barred[kind]);
    }
  }

  private keep(potentials: Float32Array, t: number, roles: number, barred: number[]): void {
    const from = t * this.size;
    const to = from + this.size;
    for (let role = 0, step = ROLES; role < step; role++) {
      if (roles & (1 << role)) for (let i = 0; i < barred.length; i++) potentials[from + step * barred[i] + role] = 0;
      else for (let at = from + role; at < to; at += step) potentials[at] = 0;
    }
  }
}
