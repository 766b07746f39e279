// The numbers that headings carry: 12, 十二, 一二, 拾贰, XII and Twelve.

const DIGITS = ['〇○零', '一壹', '二两兩贰貳', '三叁參', '四肆', '五伍', '六陆陸', '七柒', '八捌', '九玖'];
const UNITS: Partial<Record<string, number>> = {
  十: 10,
  拾: 10,
  廿: 20,
  卅: 30,
  卌: 40,
  百: 100,
  佰: 100,
  千: 1000,
  仟: 1000,
};
const ROMAN: Partial<Record<string, number>> = { I: 1, V: 5, X: 10, L: 50, C: 100 };
const ENGLISH = new Map([
  ...'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
    .split(' ')
    .map((word, at) => [word, at + 1] as const),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, at) => [word, 10 * at + 20] as const),
]);
const ENGLISH_WORD = String.raw`\b(?:${[...ENGLISH.keys()].join('|')})\b`;

/** In lower case. */
export const ENGLISH_NUMERAL = `${ENGLISH_WORD}(?:(?<=ty)[- ]${ENGLISH_WORD})?`;
export const HAN_NUMERAL = `[${DIGITS.join('')}${Object.keys(UNITS).join('')}]{1,8}`;
export const ROMAN_NUMERAL = String.raw`\b[IVXLC]{1,8}\b`;
/** In digits of either width, in Chinese, or in a mix such as 一0三. */
export const NUMERAL = HAN_NUMERAL.replace('[', '[0-9０-９');

export function valueOf(numeral: string): number {
  const words = numeral.toLowerCase().split(/[- ]/);
  if (ENGLISH.has(words[0])) return words.reduce((sum, word) => sum + (ENGLISH.get(word) ?? 0), 0);
  if (ROMAN[numeral[0]]) {
    const values = Array.from(numeral, (letter) => ROMAN[letter] ?? 0);
    return values.reduce((sum, value, at) => sum + (value < values[at + 1] ? -value : value), 0);
  }
  let [total, pending] = [0, 0];
  for (const character of numeral.normalize('NFKC')) {
    const unit = UNITS[character];
    const digit = DIGITS.findIndex((each) => each.includes(character));
    if (unit) [total, pending] = [total + (pending || 1) * unit, 0];
    else pending = 10 * pending + (digit < 0 ? Number(character) : digit);
  }
  return total + pending;
}
