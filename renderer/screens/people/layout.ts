// Lays a network out. d3-force starts from a fixed spiral and has its own seeded generator, so the same network always
// gives the same picture.
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Network, Tie } from '../../../main/contract/people.ts';

export interface PlacedNode {
  x: number;
  y: number;
  radius: number;
}

export const [WIDTH, HEIGHT] = [740, 490];
const MARGIN = 40;
const RADIUS = { least: 4, most: 20 };
/** Around a node, for its label. */
const CLEARANCE = 21;
const TIES_A_NODE = 3;
const TICKS = 300;

/** Each node's strongest few, of `ties` that come the strongest first. In a novel, nearly everyone meets the hero. */
export function backboneOf(ties: Tie[]): Tie[] {
  const seen: number[] = [];
  return ties.filter(({ source, target }) => {
    const ranks = [source, target].map((node) => (seen[node] = (seen[node] ?? 0) + 1));
    return Math.min(...ranks) <= TIES_A_NODE;
  });
}

export function layOut({ nodes, ties }: Network): PlacedNode[] {
  const placed = nodes.map(({ count }) => {
    const radius = RADIUS.least + (RADIUS.most - RADIUS.least) * Math.sqrt(count / nodes[0].count);
    return { radius, x: NaN, y: NaN };
  });
  // Two who are mostly seen together pull harder than two who are merely common.
  const links = backboneOf(ties).map(({ source, target, weight }) => ({
    source,
    target,
    pull: Math.sqrt(weight / Math.sqrt(nodes[source].count * nodes[target].count)),
  }));
  const apart = forceCollide<PlacedNode>(({ radius }) => radius + CLEARANCE);
  forceSimulation(placed)
    .stop()
    .force(
      'ties',
      forceLink<PlacedNode, (typeof links)[number]>(links)
        .distance(70)
        .strength(({ pull }) => pull),
    )
    .force('charge', forceManyBody().strength(-420))
    .force('x', forceX().strength(0.06))
    .force('y', forceY().strength(0.12))
    .force('apart', apart)
    .tick(TICKS);
  fit(placed);
  // Fitting may have pushed labels together.
  const settling = forceSimulation(placed).stop().force('apart', apart);
  for (let tick = 0; tick < TICKS / 10; tick++) {
    settling.tick();
    for (const node of placed) Object.assign(node, { x: inside(node.x, WIDTH), y: inside(node.y, HEIGHT) });
  }
  return placed.map(({ x, y, radius }) => ({ x, y, radius }));
}

const inside = (value: number, length: number): number => Math.min(Math.max(value, MARGIN), length - MARGIN);

/** Centres the nodes, and fills the picture as far as that doesn't stretch a few of them across it. */
function fit(nodes: PlacedNode[]): void {
  for (const [axis, length] of [
    ['x', WIDTH],
    ['y', HEIGHT],
  ] as const) {
    const values = nodes.map((node) => node[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const scale = Math.min((length - 2 * MARGIN) / (high - low), 2);
    for (const node of nodes) node[axis] = length / 2 + (node[axis] - (low + high) / 2) * scale;
  }
}
