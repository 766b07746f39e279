// What the user did, and can undo.
import type { Act, ActKind, Direction } from '../store/history.ts';

export type { Act, ActKind, Direction };

/** The act that is next in each direction. */
export type History = Partial<Record<Direction, Act>>;
