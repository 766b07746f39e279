// The numbers that headings carry: 12, 十二, 一二, 拾贰 and XII.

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

export const HAN_NUMERAL = `[${DIGITS.join('')}${Object.keys(UNITS).join('')}]{1,8}`;
export const ROMAN_NUMERAL = String.raw`\b[IVXLC]{1,8}\b`;
/** In digits of either width, in Chinese, or in a mix such as 一0三. */
export const NUMERAL = HAN_NUMERAL.replace('[', '[0-9０-９');

export function valueOf(numeral: string): number {
  if (ROMAN[numeral[0]]) {
    const values = Array.from(numeral, (letter) => ROMAN[letter] ?? 0);
    return values.reduce((sum, value, at) => sum + (value < values[at + 1] ? -value : value), 0);
  }
  let [total, pending] = [0, 0];
  for (const character of numeral.normalize('NFKC')) {
    const unit = UNITS[character];
    if (unit) [total, pending] = [total + (pending || 1) * unit, 0];
    else
      pending =
        10 * pending +
        (Number(character) ||
          Math.max(
            0,
            DIGITS.findIndex((each) => each.includes(character)),
          ));
  }
  return total + pending;
}
