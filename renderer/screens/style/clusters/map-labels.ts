import { widthOfText } from '../../../shared/charts/legend.ts';

export const LABEL_SIZE = 10;

interface Point {
  x: number;
  y: number;
}

/** Around its centre. */
interface Box extends Point {
  width: number;
  height: number;
}

const DOT = 7;
/** Above, to the right, below and to the left. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const collide = (a: Box, b: Box): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** The centre of each point's label, on the first side where it covers nothing. One with no such side is left out. */
export function placeLabels(points: Point[], labels: string[]): (Point & { label: string })[] {
  const taken: Box[] = points.map((point) => ({ ...point, width: DOT, height: DOT }));
  return points.flatMap(({ x, y }, at) => {
    const [width, height] = [widthOfText(labels[at]), LABEL_SIZE];
    const free = SIDES.map(([right, down]) => ({
      x: x + (right * (DOT + width + 1)) / 2,
      y: y + (down * (DOT + height + 1)) / 2,
      width,
      height,
    })).find((box) => !taken.some((other) => collide(box, other)));
    if (!free) return [];
    taken.push(free);
    return { x: free.x, y: free.y, label: labels[at] };
  });
}
