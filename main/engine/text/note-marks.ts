// How an editor's notes are marked and headed, as sources for patterns.

const NUMBER = String.raw`(?:[注註]\s?)?(?:\d{1,4}|[０-９]{1,4}|[〇○零一二三四五六七八九十百]{1,5})|[注註]`;

/** A mark that is hardly anything else: [1], 〔一〕, ①. */
export const NOTE_MARK = String.raw`[[［〔【]\s?(?:${NUMBER})\s?[\]］〕】]|[①-⒇㉑-㉟㊱-㊿❶-➓㈠-㈩]`;
/** One that also numbers lists and sections: (1), 1, 注1, *. */
export const LOOSE_MARK = String.raw`[(（]\s?(?:${NUMBER})\s?[)）]|\[[a-z]\]|${NUMBER}|[*＊†‡]{1,3}`;

const NOTES = '(?:本[章回篇节節]|[译譯编編作]者)?(?:[注註][释釋解]?|[附脚腳尾简簡校译譯原][注註]|校勘?[记記])';
const ORNAMENT = String.raw`[^\p{L}\p{N}“「"]{0,20}`;

/** A line that is only a heading over notes. */
const NOTES_HEADING = new RegExp(String.raw`^${ORNAMENT}${NOTES}[^\p{L}\p{N}。？！”」"]{0,20}$`, 'u');
/** A heading with the first note on its line. */
export const NOTES_OPENING = new RegExp(
  String.raw`^(?:[[［〔【]${NOTES}[\]］〕】]|${NOTES}\s?(?:\d{1,3}\s?)?[：:︰]|${NOTES}\s?(?:${NOTE_MARK}))`,
  'u',
);

export function isNotesHeading(line: string): boolean {
  return line.length < 60 && NOTES_HEADING.test(line.replace(/\s/g, ''));
}
