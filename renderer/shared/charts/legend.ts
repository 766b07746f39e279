export const LINE_HEIGHT = 20;

const SWATCH_AND_GAP = 32;
const LATIN_WIDTH = 6.4;
const CHINESE_WIDTH = 12;

/** Roughly, in a chart's type. */
export function widthOfText(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter > '\u2e80' ? CHINESE_WIDTH : LATIN_WIDTH), 0);
}

/** Flows a legend's keys into lines. The legend is drawn inside the chart, so that a saved chart has it too. */
export function layOutLegend<Key extends { name: string }>(
  keys: Key[],
  width: number,
): (Key & { x: number; y: number })[] {
  let x = 0;
  let y = 0;
  return keys.map((key) => {
    const length = SWATCH_AND_GAP + widthOfText(key.name);
    if (x > 0 && x + length > width) [x, y] = [0, y + LINE_HEIGHT];
    x += length;
    return { ...key, x: x - length, y };
  });
}
