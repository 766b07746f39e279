// A site's name and address, set into a book again and again and disguised differently each time.
//
// A line needs both a sign of a site and letters that other such lines share. Prose that mentions an address has
// only the first, and a refrain only the second. The weaker the sign, the more lines it takes.
import { bisectLeft } from 'd3-array';
import { tally } from '../tally.ts';
import type { Lettered } from './letters.ts';
import type { BookOffset, Span } from './offsets.ts';
import { simplified } from './script.ts';

/** A paragraph with a sign of a site. */
interface Suspect {
  sentences: Lettered[];
  letters: string;
  /** What it may share with others, from each of its letters on. */
  runs: string[];
  /** Where the signs stand in its letters. */
  signs: number[];
  weight: number;
}

const ADDRESS = /www|http|(?:com|net|org|info|xyz|cc|cn|tw|hk)(?<=[a-z\d]{5})(?![a-z])/g;
const SITE_TALK =
  /txt|本[书書]([来來]自|由)|本站|(?:[记記]住|最新|唯一)(?:[网網]址|域名)|[书書说說学學文][网網]|最新章[节節]|更新最快|[书書文说說站节節]首[发發]|首[发發][于於网網站]|[纯純字员員友]手打|[无無][弹彈]窗|[电電]子[书書]下[载載]|(?:免[费費]|在[线線]|全文|手[机機]|小[说說])[阅閱][读讀]|[点點][击擊](?:下一[页頁]|[继繼][续續])|更多精彩|精彩小[说說]|本章未?完|未完待[续續]|求(?:月票|推[荐薦]票|收藏|[订訂][阅閱])|公[众眾][号號]/g;
/** An address by its form alone, as it is written. Mr.Smith changes case. */
const DOMAIN = /(?<![A-Za-z\d])(?:[a-z\d]{2,63}[.。][a-z]{2,24}|[A-Z\d]{2,63}[.。][A-Z]{2,24})(?![A-Za-z])/g;
/** These are signs only in a short line that is no sentence; an everyday word, not in an exclamation either. */
const SITE_WORD = /书[屋城库院吧坊盟苑阁]|电子书|手打/;
const EVERYDAY_WORD = /小说|文学|阅读|整理|制作|下载|论坛|出品|校对|扫描|网$/;
const EXCLAMATION = /^[\p{L}\p{N}、,]+[！!?…—～~]+[”」』]?$/u;
const BRACKETED = /^[【〖［[（(〔]\s?[\p{L}\p{N}]{3,12}\s?[】〗］\]）)〕]$/u;
/** What a work itself sets in brackets again and again: a game's notices, a commentary's labels, stage directions. */
const OWN_LABEL = /系统|提示|任务|[注译评批按曰笑声完略]|原文|[上下介科白唱]$/;
const DISGUISE = /(?:\p{Script=Han}[_*|/\\+=#@&$%^`＿＊｜／＼＋＝＃＠＆＄％×★☆◆◇●§]{1,3}){3}\p{Script=Han}/u;
const SHORT_LINE = 30;
/** In characters. A text that is all one line has signs of everything, and takes 200 bytes a letter to judge. */
const LONGEST_SUSPECT = 100_000;

/** Lines share runs of this many letters. */
const RUN = 4;
/** A run is a watermark's once the lines that hold it weigh this much: two with an address, five with a site's word. */
const ENOUGH = 30;
const WEIGHTS = { address: 15, disguise: 15, talk: 10, domain: 6, word: 6, brackets: 1.5 };
/** The share of a sentence that must be watermark. A Latin letter counts for less, since an address has so many. */
const MIN_SHARE = 0.7;
const LATIN_WEIGHT = 0.3;

/** The runs that are counted, which bounds the memory for a text with addresses throughout. */
const MAX_RUNS = 2_000_000;

/**
 * From all of a book's paragraphs, a search for the watermarks in any one of them: whole sentences, in order.
 * A watermark inside a sentence of the book can't be left out, and is not reported.
 */
export function watermarkSearchOf(paragraphs: Iterable<Lettered[]>): (paragraph: Lettered[]) => Span[] {
  const suspectIn = (paragraph: Lettered[]): Suspect | undefined =>
    suspectOf(paragraph) ?? suspectOf(tailOf(paragraph));
  const suspected: BookOffset[] = [];
  const support = new Map<string, number>();
  for (const paragraph of paragraphs) {
    const suspect = suspectIn(paragraph);
    if (!suspect) continue;
    suspected.push(paragraph[0].start);
    for (const run of new Set(suspect.runs))
      if (support.size < MAX_RUNS || support.has(run)) tally(support, run, suspect.weight);
  }
  return (paragraph) => {
    const { start } = paragraph[0];
    const suspect = suspected[bisectLeft(suspected, start)] === start ? suspectIn(paragraph) : undefined;
    return suspect ? watermarksIn(suspect, (run) => (support.get(run) ?? 0) >= ENOUGH) : [];
  };
}

/** A last sentence without an end mark, which may have been stuck to the paragraph. */
function tailOf(sentences: Lettered[]): Lettered[] {
  return sentences.length > 1
    ? sentences.slice(-1).filter(({ text }) => !/[。．！？…”」：]$/.test(text.slice(-1)))
    : [];
}

/** Where addresses of any domain stand in the letters. */
function domainsIn(sentences: Lettered[], letters: string): number[] {
  if (!/[a-z]{2}/.test(letters)) return [];
  const written = sentences.map(({ text }) => text.normalize('NFKC')).join('');
  const domains = new Set(written.match(DOMAIN));
  return Array.from(domains, (domain) => letters.indexOf(domain.replace(/[.。]/, '').toLowerCase())).filter(
    (at) => at >= 0,
  );
}

function runsOf(letters: string): string[] {
  const last = Math.max(0, letters.length - RUN);
  return Array.from({ length: last + 1 }, (_, at) => letters.slice(at, at + RUN));
}

function suspectOf(sentences: Lettered[]): Suspect | undefined {
  if (sentences.length > 1 && sentences[sentences.length - 1].end - sentences[0].start > LONGEST_SUSPECT)
    return undefined;
  const letters = sentences.map((sentence) => sentence.letters).join('');
  const written = letters.length <= SHORT_LINE ? sentences.map(({ text }) => text).join('') : '';
  const domains = domainsIn(sentences, letters);
  if (!written && domains.length === 0 && letters.search(ADDRESS) < 0 && letters.search(SITE_TALK) < 0)
    return undefined;
  const places = (pattern: RegExp): number[] => Array.from(letters.matchAll(pattern), ({ index }) => index);
  const [addresses, talk] = [places(ADDRESS), places(SITE_TALK)];
  const isLabel = /^[^“「"第][^。？，：]*$/.test(written);
  const isDisguised = isLabel && DISGUISE.test(written);
  const label = isLabel ? simplified(letters) : '';
  const hasWord = SITE_WORD.test(label) || (EVERYDAY_WORD.test(label) && !EXCLAMATION.test(written));
  const isBracketed = BRACKETED.test(written) && !OWN_LABEL.test(label);

  const found = {
    address: addresses.length > 0,
    disguise: isDisguised,
    talk: talk.length > 0,
    domain: domains.length > 0,
    word: hasWord,
    brackets: isBracketed,
  };
  const weight = Math.max(
    ...Object.entries(WEIGHTS).map(([sign, each]) => (found[sign as keyof typeof found] ? each : 0)),
  );
  if (weight === 0) return undefined;
  const signs =
    isDisguised || hasWord || isBracketed ? Array.from(letters, (_, at) => at) : [...addresses, ...domains, ...talk];
  // Brackets alone tell so little that only the very same name counts.
  const runs = runsOf(letters).map((run) => (weight === WEIGHTS.brackets ? letters : run));
  return { sentences, letters, runs, signs, weight };
}

function watermarksIn({ sentences, letters, runs, signs }: Suspect, isShared: (run: string) => boolean): Span[] {
  // From each sign, as far to either side as the runs are shared.
  const shared = runs.map(isShared);
  const marked = new Uint8Array(letters.length);
  for (const sign of signs) {
    for (const step of [-1, 1]) {
      for (let at = Math.min(sign, shared.length - 1) + Math.max(step, 0); shared[at]; at += step) {
        shared[at] = false;
        marked.fill(1, at, at + RUN);
      }
    }
  }

  const found: Span[] = [];
  let [from, follows] = [0, false];
  for (const { start, end, letters: own } of sentences) {
    let balance = 0;
    for (const letter of own.split(''))
      balance += (letter < '\u2e80' ? LATIN_WEIGHT : 1) * (marked[from++] - MIN_SHARE);
    const isWatermark: boolean = own ? balance >= 0 : follows;
    if (isWatermark && follows) found[found.length - 1].end = end;
    else if (isWatermark) found.push({ start, end });
    follows = isWatermark;
  }
  return found;
}
