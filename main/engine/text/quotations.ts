// Pairs a book's quotation marks. Real books mix kinds of mark, turn them round, drop them and run a quotation over
// paragraphs, so no mark is taken at its word: each reading of it has a cost, and the cheapest reading of all wins.

export interface QuotationEvent {
  /** A `cue` is a colon that announces speech, with no mark after it. A `break` ends a paragraph. */
  kind: 'mark' | 'cue' | 'break';
  /** For a break, the first character of the next paragraph. */
  character: string;
  /** The characters beside it in its paragraph, if any. */
  before: string;
  after: string;
}

/** What an event does to the outermost quotation. One that `reopens` ends another that was left unclosed. */
export type QuotationEffect = 'opens' | 'closes' | 'reopens' | 'inside' | 'outside';

/** Marks that pair with one another, by the letter that stands for them. */
const FAMILIES = { d: '“”"＂〝〞〟', s: "‘’'＇", c: '「」', w: '『』' };
const FAMILY_OF = new Map(
  Object.entries(FAMILIES).flatMap(([family, marks]) => Array.from(marks, (mark) => [mark, family])),
);
/** The family of a quotation that a cue has opened. */
const UNKNOWN = '?';
const [OPENERS, CLOSERS] = ['“〝‘「『', '”〞〟’」』'];
export const QUOTATION_MARKS = Object.values(FAMILIES).join('');

const COST = {
  stray: 5,
  unclosed: 4,
  unopened: 3,
  reversed: 3,
  mismatched: 1,
  nestedInItsOwnKind: 2,
  closingAfterColon: 6,
  openingAtParagraphEnd: 4,
  unusual: 2,
  /** For each paragraph that a quotation runs on into. */
  runsOn: 0.4,
  /** A long speech opens each of its paragraphs, and closes only the last. */
  resumed: 0.3,
};
const MAX_DEPTH = 3;
/** Readings that cost this much more than the best are given up. */
const BEAM = 9;

/** `open` has a letter for the family of each open quotation, the outermost first. */
type Move = [open: string, cost: number, reopens?: true];

interface Reading {
  cost: number;
  effect?: QuotationEffect;
  previous?: Reading;
}

/** The effect of each event. The last must be a break. */
export function pairQuotations(events: QuotationEvent[]): QuotationEffect[] {
  let readings = new Map<string, Reading>([['', { cost: 0 }]]);
  for (const event of events) readings = advance(readings, event);
  const effects: QuotationEffect[] = [];
  for (let at = readings.get(''); at?.effect; at = at.previous) effects.push(at.effect);
  return effects.reverse();
}

function advance(readings: Map<string, Reading>, event: QuotationEvent): Map<string, Reading> {
  const next = new Map<string, Reading>();
  const movesFrom = MOVES[event.kind](event);
  let least = Infinity;
  for (const { cost } of readings.values()) least = Math.min(least, cost);
  for (const [open, previous] of readings) {
    if (previous.cost > least + BEAM) continue;
    for (const [now, added, reopens] of movesFrom(open)) {
      const cost = previous.cost + added;
      if (cost >= (next.get(now)?.cost ?? Infinity)) continue;
      next.set(now, { cost, previous, effect: reopens ? 'reopens' : effectOf(open, now) });
    }
  }
  return next;
}

function effectOf(before: string, after: string): QuotationEffect {
  if (before) return after ? 'inside' : 'closes';
  return after ? 'opens' : 'outside';
}

const MOVES: Record<QuotationEvent['kind'], (event: QuotationEvent) => (open: string) => Move[]> = {
  mark: movesOfMark,
  cue: () => (open) => [[open, 0], ...(open ? [] : [[UNKNOWN, COST.unopened] as Move])],
  break: movesOfBreak,
};

function movesOfBreak({ character }: QuotationEvent): (open: string) => Move[] {
  const isResumed = familyOf(character) !== UNKNOWN && !isAmong(character, CLOSERS);
  return (open) => [
    ['', open.length * (isResumed && open !== UNKNOWN ? COST.resumed : COST.unclosed)],
    [open, COST.runsOn],
  ];
}

function movesOfMark(mark: QuotationEvent): (open: string) => Move[] {
  const [family, opening, closing] = [familyOf(mark.character), costOfOpening(mark), costOfClosing(mark)];
  return (open) => {
    const moves: Move[] = [[open, COST.stray]];
    if (!open) return [...moves, [family, opening]];
    const [innermost, own] = [open[open.length - 1], open.lastIndexOf(family)];
    const isPair = innermost === family || innermost === UNKNOWN;
    moves.push([open.slice(0, -1), closing + (isPair ? 0 : COST.mismatched)]);
    if (!isPair && own >= 0) moves.push([open.slice(0, own), closing + COST.unopened]);
    if (open.length < MAX_DEPTH) moves.push([open + family, opening + (isPair ? COST.nestedInItsOwnKind : 0)]);
    moves.push([family, opening + open.length * COST.unclosed, true]);
    return moves;
  };
}

function costOfOpening({ character, after }: QuotationEvent): number {
  const place = after === '' ? COST.openingAtParagraphEnd : isAmong(after, '，。．、；：！？,;!?') ? COST.unusual : 0;
  return place + (isAmong(character, CLOSERS) ? COST.reversed : 0);
}

function costOfClosing({ character, before }: QuotationEvent): number {
  const place = isAmong(before, '：:') ? COST.closingAfterColon : before === '' ? COST.unusual : 0;
  return place + (isAmong(character, OPENERS) ? COST.reversed : 0);
}

function familyOf(character: string): string {
  return FAMILY_OF.get(character) ?? UNKNOWN;
}

function isAmong(character: string, characters: string): boolean {
  return character !== '' && characters.includes(character);
}
