// What a line looks like when it is a heading. Whether it really opens a chapter is decided in chapters.ts.

export interface NumberedHeading {
  /** 0 for a chapter; 1 and 2 for the divisions that stand in for chapters in a book that has none. */
  rank: number;
  /** The same for every mention of one chapter. */
  key: string;
  /** The letters and digits of its title. */
  words: string;
}

export const MAX_HEADING_LENGTH = 60;

const NUMERAL = '[0-9０-９〇○零一二三四五六七八九十百千两兩廿卅壹贰貳叁參肆伍陆陸柒捌玖拾佰]{1,8}';
const RANKS = ['回章', '幕折卷部篇集', '节節'];
const VOLUME = String.raw`(?:正文\s+|(?:第${NUMERAL}[卷部篇集]|卷${NUMERAL}).{0,15}?)`;
const NUMBERED = new RegExp(
  String.raw`^[【〔\[]?(?<volume>${VOLUME}(?=第${NUMERAL}[回章]))?` +
    String.raw`(?<number>第\s?${NUMERAL}\s?(?<unit>[${RANKS.join('')}])|卷之?${NUMERAL})(?<title>.*)$`,
  'su',
);
const UNNUMBERED = /^(?:楔\s?子|引\s?子|序\s?[章幕曲]|尾\s?[声聲]|[终終]\s?章|[后後]\s?[记記]|番外.{0,3})(?:$|[\s：:])/;
const PREFATORY =
  /^(?:[自代原总總译譯]?序[言文一二三]?|前\s?言|目\s*[录錄次]|(?:[内內]容|作者)?(?:[简簡]介|提要)|版[权權].{0,2})(?:$|[\s：:])/;

/** 第三回, 第12章 and the like, with or without a title. Prose that starts so runs on with punctuation. */
export function numberedHeading(text: string): NumberedHeading | undefined {
  const parts = text.length <= MAX_HEADING_LENGTH ? NUMBERED.exec(text)?.groups : undefined;
  if (!parts) return undefined;
  const isSetOff = /^[\s：:、.．·—】〕\]-]/.test(parts.title);
  const prose = isSetOff ? /.[。；].|[，；]$/ : /[，。．；：,]|[！？].|^.{26}/;
  if (prose.test(parts.title) || /^(回合|部分)/.test(parts.unit + parts.title)) return undefined;
  return {
    rank: RANKS.findIndex((units) => units.includes(parts.unit ?? '卷')),
    key: `${parts.volume ?? ''}${parts.number}`.replace(/\s/g, ''),
    words: parts.title.replace(/[^\p{L}\p{N}]/gu, ''),
  };
}

/** A prologue, an epilogue or an extra, which stands among numbered chapters. */
export function isUnnumberedHeading(text: string): boolean {
  return UNNUMBERED.test(text) && !/[，。．]/.test(text);
}

/** A preface, a blurb or a table of contents. */
export function isPrefatoryHeading(text: string): boolean {
  return PREFATORY.test(text);
}

export function isBareNumber(text: string): boolean {
  return new RegExp(`^[（(]?${NUMERAL}[）)、.]?$`).test(text);
}

/** Short, in Chinese, and without the punctuation of prose. */
export function isBareTitle(text: string): boolean {
  return /^[\p{L}\p{N}\s·、《》]{1,20}$/u.test(text) && /\p{Script=Han}/u.test(text) && !isBareNumber(text);
}
