// Which parts of a book are dialogue: its outermost quotations, with their marks, less those that only cite a term.
import { cutter, type Excerpt, join } from './excerpt.ts';
import type { BookOffset, Span, StringIndex } from './offsets.ts';
import { withOrdinaryMarks } from './punctuation.ts';
import { pairQuotations, QUOTATION_MARKS, type QuotationEvent } from './quotations.ts';
import { byParagraph, type Sentence } from './sentences.ts';

export interface Dialogue {
  /** In order, and never overlapping. */
  speeches: Span[];
  /** Where the narration announces speech that no quotation marks set off. */
  unmarked: Span[];
}

/** A break has no length. */
interface PlacedEvent extends QuotationEvent, Span {
  /** Where its sentence starts. */
  sentence: BookOffset;
  /** The text since the last event of its paragraph. */
  passed: string;
}

const EVENT = new RegExp(
  [
    String.raw`[${QUOTATION_MARKS}](?<![A-Za-z]['’](?=[A-Za-z]))`, // but not an apostrophe
    String.raw`(?<=[道曰云说說问問答])[：:](?!\s*(?:[${QUOTATION_MARKS}]|$))`,
  ].join('|'),
  'g',
);
const CLAUSE_MARK = /[，。．；：！？…—～,.;:!?~]/;

export function findDialogue(sentences: Iterable<Sentence>): Dialogue {
  const events = eventsOf(sentences);
  const dialogue: Dialogue = { speeches: [], unmarked: [] };
  let opened = 0;
  pairQuotations(events).forEach((effect, at) => {
    const { kind, start, end, sentence } = events[at];
    if (effect === 'outside' && kind === 'cue') dialogue.unmarked.push({ start, end });
    if ((effect === 'closes' || effect === 'reopens') && isSpeech(events.slice(opened, at + 1))) {
      const opener = events[opened];
      // What was left unclosed ends before the sentence that brings in the next speaker.
      const last = effect === 'closes' ? end : sentence > opener.end ? sentence : start;
      dialogue.speeches.push({ start: opener.kind === 'cue' ? opener.end : opener.start, end: last });
    }
    if (effect === 'opens' || effect === 'reopens') opened = at;
  });
  return dialogue;
}

/** A few words without punctuation are a term or a name, unless a colon brings them in or they stand alone. */
function isSpeech([opener, ...rest]: PlacedEvent[]): boolean {
  const standsAlone = /^[。．！？.!?]?$/.test(opener.before) && /^[，。．,.]?$/.test(rest[rest.length - 1].after);
  const isAnnounced = opener.kind === 'cue' || /[：:]/.test(opener.before);
  return standsAlone || isAnnounced || rest.some(({ passed }) => CLAUSE_MARK.test(passed));
}

function eventsOf(sentences: Iterable<Sentence>): PlacedEvent[] {
  const events: PlacedEvent[] = [];
  for (const paragraph of byParagraph(sentences)) {
    const whole = join(paragraph);
    const lastBreak = events.at(-1);
    if (lastBreak) lastBreak.character = withOrdinaryMarks(whole.text.charAt(0));
    for (const event of eventsIn(whole, paragraph)) events.push(event);
  }
  return events;
}

function* eventsIn(paragraph: Excerpt, sentences: Span[]): Generator<PlacedEvent> {
  const [text, cut] = [withOrdinaryMarks(paragraph.text), cutter(paragraph)];
  let [from, sentence] = [0, 0];
  function eventAt(kind: PlacedEvent['kind'], index: StringIndex, character: string): PlacedEvent {
    const passed = text.slice(from, index);
    from = index + character.length;
    const { start, end } = character ? cut(index, from) : { start: paragraph.end, end: paragraph.end };
    while (sentences[sentence + 1]?.start <= start) sentence++;
    const [before, after] = [text.charAt(text[index - 1] === ' ' ? index - 2 : index - 1), text.charAt(from)];
    return { kind, character, before, after, start, end, sentence: sentences[sentence].start, passed };
  }
  for (const { 0: character, index } of text.matchAll(EVENT)) {
    yield eventAt(QUOTATION_MARKS.includes(character) ? 'mark' : 'cue', index, character);
  }
  yield eventAt('break', text.length, '');
}
