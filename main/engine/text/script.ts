import { Converter } from 'opencc-js/t2cn';

const convert = Converter({ from: 'tw', to: 'cn' });
const known = new Map<string, string>();

/** Unicode's Equivalent_Unified_Ideograph from U+2E80 on, where that is a single UTF-16 unit. */
const SUPPLEMENT =
  '⺀厂乛乚乙亻冂⺇刀刂卜㔾小小兀尣尢⺑巳幺彑彐忄心扌攵\u2e9a' +
  '旡日月歺母民氵氺灬爫爫丬牛犭王⺪目示礻⺮糹纟罓罒㓁冗⺵羊⺷⺸耂肀聿肉⺽艹艹艹虎衤覀西见角⻇' +
  '讠贝⻊车辶辶辶邑钅長镸长门⻕阝雨青韦页风飞食⻞飠饣⻡马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟';

/**
 * Text copied from a PDF has radicals and compatibility forms in place of the characters that share their glyphs.
 * This gives those characters, and leaves every index as it was.
 */
export function withoutRadicals(text: string, traditional = false): string {
  return text.replace(/[\u2e80-\u2fd5\uf900-\ufad9]/g, (radical) => {
    // Unicode's own equivalents of these are the rare 靑, and 戶 in either script.
    if (radical === '\u2fad') return '青';
    if (radical === '\u2f3e' && !traditional) return '户';
    const character = SUPPLEMENT.charAt(radical.charCodeAt(0) - 0x2e80) || radical.normalize('NFKC');
    return character.length === 1 ? character : radical;
  });
}

/**
 * Characters are simplified one at a time and in every text, so 著 is always 着: context would pick better forms,
 * but both scripts would no longer look alike. Twice, because the table takes 麼 to 么 and 么 further.
 */
export function simplified(text: string): string {
  let result = '';
  for (const character of text) result += known.get(character) ?? learn(character);
  return result;
}

function learn(character: string): string {
  const converted = /\p{Script=Han}/u.test(character) ? convert(convert(withoutRadicals(character))) : character;
  const form = converted.length === 1 ? converted : character;
  known.set(character, form);
  return form;
}
