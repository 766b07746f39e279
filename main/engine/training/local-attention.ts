// A new encoder takes thousands of steps to discover that neighbours matter. This sets its position embeddings and
// its heads so that it knows from the first step. The architecture stays BERT's, and training may undo all of it.
import type { Architecture } from '../network/architecture.ts';
import { EMBEDDING_SCALE } from '../network/parameters.ts';
import type { Weights } from '../runtime/arrays.ts';

/** The attention logit that a head gives its neighbour at first. */
const PREFERENCE = 5;

/** How many of the embeddings' last dimensions start out holding the position alone: a sine and cosine per wave. */
export function positionWidth({ window, hidden, heads }: Architecture): number {
  return 2 * Math.floor(Math.min(window / 2, hidden / heads) / 2);
}

/** Heads 0, 1, 2, 3 … look at the characters at −1, +1, −2, +2 … */
export function attendLocally(weights: Weights, sizes: Architecture): void {
  const { hidden, heads, window } = sizes;
  const waves = positionWidth(sizes) / 2;
  const gain = Math.sqrt((PREFERENCE * Math.sqrt(hidden / heads)) / (2 * waves));
  const symbols = weights['encoder.symbols'].data;
  for (let end = hidden; end <= symbols.length; end += hidden) symbols.fill(0, end - 2 * waves, end);

  for (let wave = 0; wave < waves; wave++) {
    // Summed over these frequencies, cos(frequency × distance) is 0 at every short distance but 0.
    const frequency = (Math.PI * (wave + 0.5)) / waves;
    const source = hidden - 2 * (wave + 1);
    for (let t = 0; t < window; t++) {
      const point = [Math.cos, Math.sin].map((part) => Math.SQRT2 * EMBEDDING_SCALE * part(frequency * t));
      weights['encoder.positions'].data.set(point, t * hidden + source);
    }
    for (let layer = 0; layer < sizes.layers; layer++) {
      for (let head = 0; head < heads; head++) {
        const offset = (head % 2 === 0 ? -1 : 1) * (1 + (head >> 1));
        const at = source * hidden + head * (hidden / heads) + 2 * wave;
        rotate(weights[`encoder.${layer}.query.weight`].data, at, hidden, frequency * offset, gain);
        rotate(weights[`encoder.${layer}.key.weight`].data, at, hidden, 0, gain);
      }
    }
  }
}

/** Writes a 2 × 2 rotation into a matrix of this width. */
function rotate(matrix: Float32Array, at: number, width: number, angle: number, gain: number): void {
  const [cos, sin] = [gain * Math.cos(angle), gain * Math.sin(angle)];
  matrix.set([cos, sin], at);
  matrix.set([-sin, cos], at + width);
}
