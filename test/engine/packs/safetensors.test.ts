import { Float16Array } from '@petamoriken/float16';
import { expect, test } from 'vitest';
import { decodeSafetensors, encodeSafetensors } from '../../../main/engine/packs/safetensors.ts';

test('every float16 value is read back as it was written', () => {
  const bits = Uint16Array.from({ length: 2 ** 16 }, (_, i) => i);
  const data = Float32Array.from(new Float16Array(bits.buffer));
  const { weights } = decodeSafetensors(encodeSafetensors({ all: { shape: [data.length], data } }, 'F16'));
  expect(bits.filter((i) => !Object.is(weights.all.data[i], data[i]))).toHaveLength(0);
});
