// The safetensors format: an 8-byte length, a JSON header, then the tensors' little-endian bytes.
import { Float16Array } from '@petamoriken/float16';
import { z } from 'zod';
import { type FloatArray, sizeOf, type Weights } from '../runtime/arrays.ts';

export type StoredType = 'F16' | 'F32';

const BYTES = { F16: 2, F32: 4 };
const entrySchema = z.object({
  dtype: z.enum(['F16', 'F32']),
  shape: z.array(z.int().nonnegative()),
  data_offsets: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
});

let halves: Float32Array | undefined;

/** The value of each of the 65,536 bit patterns: a sign, 5 bits of exponent and 10 of fraction. The library takes 50 ms. */
function everyHalf(): Float32Array {
  const table = new Float32Array(2 ** 16);
  for (let exponent = 0; exponent < 32; exponent++) {
    const unit = 2 ** (Math.max(exponent, 1) - 25);
    for (let fraction = 0, bits = exponent << 10; fraction < 1024; fraction++, bits++) {
      if (exponent === 31) table[bits] = fraction === 0 ? Infinity : NaN;
      else table[bits] = (exponent === 0 ? fraction : 1024 + fraction) * unit;
      table[bits | 0x8000] = -table[bits];
    }
  }
  return table;
}

/** By table, which is many times faster than converting each weight. */
function widen(bits: Uint16Array): Float32Array {
  const table = (halves ??= everyHalf());
  const data = new Float32Array(bits.length);
  for (let i = 0; i < bits.length; i++) data[i] = table[bits[i]];
  return data;
}

export function encodeSafetensors(
  weights: Weights,
  precision: StoredType,
  metadata: Record<string, string> = {},
): Buffer {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let end = 0;
  const bodies = Object.entries(weights).map(([name, { shape, data }]) => {
    const { buffer, byteOffset, byteLength } = precision === 'F16' ? new Float16Array(data) : data;
    header[name] = { dtype: precision, shape, data_offsets: [end, (end += byteLength)] };
    return new Uint8Array(buffer, byteOffset, byteLength);
  });
  const json = Buffer.from(JSON.stringify(header));
  const padding = Buffer.alloc(-json.length & 7, ' ');
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length + padding.length));
  return Buffer.concat([length, json, padding, ...bodies]);
}

/** Decodes the tensors whose names are `wanted`, as float32. Throws if the file is malformed. */
export function decodeSafetensors(
  file: Buffer,
  wanted: (name: string) => boolean = () => true,
): { weights: Weights; metadata: Record<string, string> } {
  const start = 8 + Number(file.readBigUInt64LE());
  const { __metadata__: metadata = {}, ...entries } = JSON.parse(file.toString('utf8', 8, start));
  const decode = (name: string): FloatArray => {
    const { dtype, shape, data_offsets: offsets } = entrySchema.parse(entries[name]);
    const { buffer } = new Uint8Array(file.subarray(start + offsets[0], start + offsets[1])); // an aligned copy
    if (buffer.byteLength !== sizeOf(shape) * BYTES[dtype]) throw new Error(`Tensor ${name} has the wrong size`);
    return { shape, data: dtype === 'F16' ? widen(new Uint16Array(buffer)) : new Float32Array(buffer) };
  };
  const names = Object.keys(entries).filter(wanted);
  return { weights: Object.fromEntries(names.map((name) => [name, decode(name)])), metadata };
}
