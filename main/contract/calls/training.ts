import { z } from 'zod';
import { call, encoding, handle, name } from './parts.ts';

/** One that the workspace has, or a folder. */
const encoder = z.union([z.object({ key: name }), z.object({ handle })]);
const files = z.object({ corpora: z.array(handle).min(1), dev: handle, recipe: handle.optional(), encoding });

export const trainingCalls = {
  startTraining: call('service', 'jobs', files.extend({ name, encoder: encoder.optional() })).answers<number>(),
};

export type EncoderChoice = z.infer<typeof encoder>;
