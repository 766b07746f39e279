import type { Wording } from '../../../main/contract/problem.ts';
import { meaningIn } from '../../../main/contract/tags.ts';
import { view } from '../state/index.ts';

/** What a tag stands for under the model and domain type in view. */
export const meaningOf = (tag: string): Wording | undefined => meaningIn(view.tagSet, tag);
