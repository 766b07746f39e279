// How a call is declared, and what many requests are made of.
import { z } from 'zod';

/** The service's own thread does only what is quick. The others do what a user waits for. */
type CallThread = 'service' | 'reading' | 'counting' | 'parsing';

/**
 * After a change to the `overview`, pages load it again. One to `space` is that too, and may leave disk space to free.
 * The queue announces a change to `jobs` itself.
 */
type Changes = 'nothing' | 'overview' | 'space' | 'jobs';

export interface Call<Thread = CallThread, Schema = z.ZodType, Answer = unknown> {
  thread: Thread;
  changes: Changes;
  request: Schema;
  /** Only its type is read. */
  answer?: Answer;
  /** Without this, a call answers nothing. */
  answers<Stated>(): Call<Thread, Schema, Stated>;
}

export function call<Thread extends CallThread, Schema extends z.ZodType>(
  thread: Thread,
  changes: Changes,
  request: Schema,
): Call<Thread, Schema> {
  const declared = <Answer>(): Call<Thread, Schema, Answer> => ({ thread, changes, request, answers: declared });
  return declared();
}

export const id = z.int().positive();
export const offset = z.int().nonnegative();
export const name = z.string().max(1000);
/** Of a file or folder that the user gave: see `../host.ts`. */
export const handle = z.string();
export const encoding = z.string().optional();
export const span = z.object({ start: offset, end: offset });
export const page = { offset, limit: z.int().min(1).max(100) };
export const choice = z.object({ model: name, domain: name });
export const book = z.object({ bookId: id });
export const reading = choice.extend(book.shape);
export const byId = z.object({ id });

export type Choice = z.infer<typeof choice>;
