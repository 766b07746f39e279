// What many requests are made of.
import { z } from 'zod';

export const id = z.int().positive();
export const offset = z.int().nonnegative();
export const name = z.string().max(1000);
/** Of a file or folder that the user gave: see `host.ts`. */
export const handle = z.string();
export const encoding = z.string().optional();
export const span = z.object({ start: offset, end: offset });
export const page = { offset, limit: z.int().min(1).max(100) };
export const choice = z.object({ model: name, domain: name });
