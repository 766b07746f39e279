import { z } from 'zod';
import type { Act } from '../history.ts';
import { call, id } from './parts.ts';

/** With `only`, it is refused unless that act is the next. */
const step = z.object({ only: id.optional() });

/** Each answers with the act that it took back or did again, if there was one. */
export const historyCalls = {
  undo: call('reading', 'space', step).answers<Act | null>(),
  redo: call('reading', 'space', step).answers<Act | null>(),
};
