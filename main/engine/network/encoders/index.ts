import type { Architecture } from '../architecture.ts';
import { bert } from './bert.ts';
import { compact } from './compact.ts';
import type { Encoder } from './encoder.ts';
import { table } from './table.ts';

export function encoderOf({ layers, pretrained }: Architecture): Encoder {
  if (layers === 0) return table;
  return pretrained ? bert : compact;
}
