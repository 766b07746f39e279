// What a line looks like when it is a heading. Whether it really opens a chapter is decided in chapters.ts.
import { opening } from './characters.ts';
import { ENGLISH_NUMERAL, HAN_NUMERAL, NUMERAL, ROMAN_NUMERAL, valueOf } from './numerals.ts';

/** One way to read a line as a numbered heading. */
export interface Numbering {
  number: number;
  /** The last number of a double chapter, such as 第十七至十八回; else `number`. */
  through: number;
  /** What stands around the number. The headings of one sequence share it. */
  form: string;
  /** What the line calls itself, if it says so. */
  kind: 'chapter' | 'volume' | 'other';
  /** How much it looks like a heading by itself: one of `WEIGHT`. */
  weight: number;
  /** The letters and digits of its title. */
  words: string;
  /** The 2 of 2-1. */
  part?: string;
  /** Whether it is a bare number with prose run on from it, as an item of a list is too. */
  isRunIn?: boolean;
}

export const WEIGHT = {
  /** 第三章 渡口 */
  sure: 5,
  /** 3.渡口 */
  likely: 2,
  /** 第三章船走了，人还在 */
  possible: 1,
  /** 3.他走了。 */
  faint: 0.5,
  /** Prose, unless the sequence lacks just this number. */
  none: 0,
};

export const MAX_HEADING_LENGTH = 60;

// These match a line in NFKC, where the marks ，；：！？（） are those of ASCII.
const ORDINAL = new RegExp(
  String.raw`(?:第\s?|^(?=${NUMERAL}[回章](?:\s|$)))(${NUMERAL})(?:[-~至、]第?(${NUMERAL}))?\s?(部分|回合|\p{Script=Han})`,
  'gu',
);
const MARK_AND_TITLE = String.raw`([^\p{L}\p{N}]*)(.*)$`;
const CARDINALS = [
  ...[String.raw`\d{1,5}`, HAN_NUMERAL, ROMAN_NUMERAL].map(
    (numeral) => new RegExp(String.raw`^([^,。;!?“”「」"]{0,20}?)(${numeral})${MARK_AND_TITLE}`, 'su'),
  ),
  new RegExp(String.raw`^(\P{L}{0,9}(?:chapter|part|book) )(${ENGLISH_NUMERAL})${MARK_AND_TITLE}`, 'isu'),
];
/** Set off from its title, as a score or an amount is not. */
const IN_PART = /^(\d{1,2})([-.])(\d{1,3})(?:[\s、:](.*))?$/su;
const CHAPTER_UNIT = /^[回章话話]$/;
const VOLUME_UNIT = /^(?:[卷部篇集册冊辑輯]|部分)$/;
const OTHER_UNIT = /^[幕折出齣节節]$/;
const NO_UNIT = /^(?:[页頁]|回合)$/;
/** A book's name before the number may have a comma, but is set off from it. */
const PROSE_PREFIX = /[。;“「"]|[,!?].*[^\s》]$|[,!?]$/;
const SET_OFF = /^(?:$|[\s:、.·—_|(《】〕\])-])/;
const ORNAMENT = /^[^\p{L}\p{N}“「"]*(?:正文\s*)?/u;
const VOLUME = new RegExp(
  String.raw`^(?:第\s?${NUMERAL}\s?[卷部篇集册冊辑輯]|卷[之第]?${NUMERAL}|(?:[上中下][卷部篇册冊]|卷[上中下])(?!\p{L}))`,
  'u',
);
/** A link to another chapter, or the note that one is over. */
const [LINK, CLOSE] = [/[上下]一[章回节節页頁]|最新/, /^[\s(]*(?:完|[终終]|[结結]束)[\s)】\]]*$/];
/** The words with which a storyteller begins, after the title. */
const OPENING_FORMULA = /[诗詩词詞][曰云]|[话話却卻且][说說]/;

const UNNUMBERED =
  /^(?:(?:楔\s?子|引\s?子|序\s?[章幕曲]|尾\s*[声聲章]|[终終]\s?[章曲]|[后後]\s*[记記]|大[结結]局|外[传傳])(?!\p{L})|番外)/u;
const PROLOGUE = /^[楔引序]/;
const PREFATORY =
  /^(?:[自代原总總译譯]?序[言文一二三]?|[前引]\s?言|目\s*[录錄次]|\p{L}{0,2}(?:[简簡]介|提要|介[绍紹]|推[荐薦])|文案|封面|扉[页頁]|作者|[书書]名|版[权權].{0,2}|出版[说說]明)(?!\p{L})/u;

/** （3）, 【三】 or 3、 at the very start of a paragraph as it is written. */
const OPENING_NUMBER = new RegExp(String.raw`^(?:[（(【]${NUMERAL}[）)】]|${NUMERAL}[.．、](?!${NUMERAL}))`);

/** Each way in which a paragraph's opening could be a numbered heading. */
export function numberingsOf(text: string): Numbering[] {
  const found = numberingsOfLine(text);
  const number = OPENING_NUMBER.exec(text)?.[0];
  if (!number || found.some(({ weight }) => weight > WEIGHT.none)) return found;
  const words = wordsOf(text.slice(number.length, MAX_HEADING_LENGTH));
  return numberingsOfLine(number).map((each) => ({ ...each, words, weight: WEIGHT.faint, isRunIn: true }));
}

function numberingsOfLine(text: string): Numbering[] {
  const isShort = text.length <= MAX_HEADING_LENGTH;
  if (!isShort && !text.startsWith('第')) return [];
  const line = text.slice(0, MAX_HEADING_LENGTH).normalize('NFKC') + (isShort ? '' : '。,');
  const ordinals = [...line.matchAll(ORDINAL)].flatMap((match) => ordinalAt(line, match) ?? []);
  if (!isShort || ordinals.some(({ kind }) => kind === 'chapter')) return ordinals;
  const inPart = IN_PART.exec(line);
  if (inPart) return [...ordinals, numberInPart(inPart)];
  return [...ordinals, ...CARDINALS.flatMap((pattern, script) => cardinalOf(pattern.exec(line), script) ?? [])];
}

/** 第三回, 第12话, 第一夜 and so on, anywhere in the line. */
function ordinalAt(line: string, match: RegExpExecArray): Numbering | undefined {
  const [whole, first, last = first, unit] = match;
  const prefix = line.slice(0, match.index).replace(ORNAMENT, '');
  const title = line.slice(match.index + whole.length);
  if (NO_UNIT.test(unit) || PROSE_PREFIX.test(prefix) || LINK.test(prefix) || CLOSE.test(title)) return undefined;
  if (/^[是的了里裡中,]/.test(title) && /.[,。]/.test(title)) return undefined;

  const kind = CHAPTER_UNIT.test(unit) ? 'chapter' : VOLUME_UNIT.test(unit) ? 'volume' : 'other';
  const isKnown = kind !== 'other' || OTHER_UNIT.test(unit);
  let weight = isKnown ? weightAfterUnit(title, unit) : Math.min(weightOfTitle(title), WEIGHT.likely);
  if (kind !== 'chapter' && !SET_OFF.test(title)) weight = Math.min(weight, isKnown ? WEIGHT.likely : WEIGHT.possible);
  if (kind === 'other' && weight === WEIGHT.faint && !SET_OFF.test(title)) weight = WEIGHT.none;
  if (prefix && !VOLUME.test(prefix)) {
    const isJoined = /\p{L}$/u.test(prefix);
    if (weight < WEIGHT.likely && (isJoined || title.includes('。'))) return undefined;
    weight = Math.min(weight, isJoined ? WEIGHT.possible : WEIGHT.likely);
  }
  const form = `第${unit.replace('回', '章')}`;
  return { number: valueOf(first), through: valueOf(last), form, kind, weight, words: wordsOf(title) };
}

/** 1.渡口, （二）, Chapter IV, 卷三 and so on. `script` tells the kinds of numeral apart. */
function cardinalOf(match: RegExpExecArray | null, script: number): Numbering | undefined {
  if (!match) return undefined;
  const [, prefix, numeral, mark, title] = match;
  const label = prefix.replace(/\s|正文/g, '').toLowerCase();
  const kind = /^卷[之第]?$|^(?:part|book)$/.test(label) ? 'volume' : /^chapter$/.test(label) ? 'chapter' : 'other';
  const isRunOn = mark === '' && title !== '' && kind === 'other';
  if (label.endsWith('第') || (isRunOn && script > 0) || (/^[.:/-]?$/.test(mark) && /^\d{1,2}(?!\d)/.test(title)))
    return undefined;

  let weight = weightOfTitle(mark + title);
  if (isRunOn) weight = weight < WEIGHT.likely ? WEIGHT.none : WEIGHT.possible;
  const form = `${label}${script}${/^\s?[.、:]/.test(mark) ? '.' : ''}`;
  const number = valueOf(numeral);
  return { number, through: number, form, kind, weight, words: wordsOf(title) };
}

/** 2-1 or 2.1, the first of the second part. */
function numberInPart([, part, mark, numeral, title = '']: RegExpExecArray): Numbering {
  const [number, weight] = [valueOf(numeral), weightOfTitle(title)];
  return { number, through: number, form: `part${mark}`, kind: 'other', weight, words: wordsOf(title), part };
}

/** After 第三回 nearly anything may follow: a title with punctuation, or the chapter's first words. */
function weightAfterUnit(title: string, unit: string): number {
  if (SET_OFF.test(title)) {
    if (!/.[。;].|[,;]$/.test(title)) return WEIGHT.sure;
    return /^\s/.test(title) ? WEIGHT.possible : WEIGHT.none;
  }
  if (!/[,。.;:]|[!?].|^.{26}/.test(title)) return WEIGHT.sure;
  // Prose often starts with 第二回, the second time, but hardly ever with 第二章.
  const runsIn = unit === '章' || OPENING_FORMULA.test(title) || /^[\p{L}\s]{14}/u.test(title);
  return runsIn || !/。|[,.;:”」]$|^.{31}/.test(title) ? WEIGHT.possible : WEIGHT.none;
}

function weightOfTitle(title: string): number {
  if (!/。|[,;:]$|^,|\p{L}\.$|^[^“]*[!?]”$|^.{33}/u.test(title)) return WEIGHT.likely;
  return /^[^,。;]{1,12}。$/.test(title) ? WEIGHT.faint : WEIGHT.none;
}

function wordsOf(title: string): string {
  return title.replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether it is a numbered heading by its looks alone, at least as much as `weight`. */
export function looksNumbered(text: string, weight: number): boolean {
  return numberingsOf(text).some((numbering) => numbering.weight >= weight);
}

/** The heading with which a paragraph starts, without the chapter's first words if those run on from it. */
export function titleOf(text: string): string {
  if (text.length <= MAX_HEADING_LENGTH && !/。./.test(text)) return text;
  const [clause] = opening(text, MAX_HEADING_LENGTH)
    .split(OPENING_FORMULA)[0]
    .split(/[，。；！？“「]/);
  const isCut = /^[，。；！？“「]/.test(text.slice(clause.length));
  return (isCut ? clause.replace(/(?<=\s.*)\s+\S*$/, '') : clause).trim();
}

/** The 第二卷, 卷三 or 下部 with which a heading starts. */
export function volumeOf(text: string): string | undefined {
  return /。|[，；]$/.test(text) ? undefined : VOLUME.exec(text.replace(ORNAMENT, ''))?.[0];
}

/** A prologue, an epilogue or an extra, which stands among numbered chapters. */
export function isUnnumberedHeading(text: string): boolean {
  return UNNUMBERED.test(text.replace(ORNAMENT, '')) && !/[。．]|^[^\s：:]*，|，$/.test(text);
}

export function isPrologue(text: string): boolean {
  return PROLOGUE.test(text.replace(ORNAMENT, ''));
}

/** A preface, a blurb or a table of contents. */
export function isPrefatoryHeading(text: string): boolean {
  return PREFATORY.test(text.replace(ORNAMENT, ''));
}

/** Short, in Chinese, and without the punctuation of prose. A date or 全文完 closes a text rather than opens one. */
export function isBareTitle(text: string): boolean {
  return (
    /^[\p{L}\p{N}\s·、《》]{1,20}(?:[（(].{1,3}[）)])?$/u.test(text) &&
    /\p{Script=Han}/u.test(text) &&
    !NO_TITLE.test(text)
  );
}

const NO_TITLE = new RegExp(`^(?:${NUMERAL}、?$|${NUMERAL}年${NUMERAL}月|(?:[全本正][文书書章])?完$|[注註][释釋]$)`);
