import { createHash } from 'node:crypto';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/**
 * A stream of random numbers named by a key such as (seed, 'noise', step). No state passes from one stream to the
 * next, so a resumed run draws what an unbroken one would.
 */
export class Random {
  private readonly source: ReturnType<typeof mersenne>;

  constructor(...key: (string | number)[]) {
    this.source = mersenne(createHash('sha256').update(JSON.stringify(key)).digest().readInt32LE());
  }

  /** In [0, 1). */
  uniform(): number {
    return uniformFloat32(this.source);
  }

  chance(probability: number): boolean {
    return this.uniform() < probability;
  }

  /** An integer in [0, limit). */
  below(limit: number): number {
    return uniformInt(this.source, 0, limit - 1);
  }

  normals(count: number, deviation = 1): Float32Array {
    const values = new Float32Array(count);
    for (let i = 0; i < count; i += 2) {
      const radius = deviation * Math.sqrt(-2 * Math.log(1 - this.uniform()));
      const angle = 2 * Math.PI * this.uniform();
      values[i] = radius * Math.cos(angle);
      if (i + 1 < count) values[i + 1] = radius * Math.sin(angle);
    }
    return values;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}
