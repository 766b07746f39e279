// Which model the app shows. It changes only when the user chooses one or opens a book.
import type { ModelSummary } from '../../../main/contract/models.ts';

type Model = Pick<ModelSummary, 'name' | 'checksum' | 'ready' | 'base' | 'bookIds' | 'madeAt'>;

export interface ModelChoice {
  model?: string;
  /** It outlasts a rename. */
  checksum?: string;
  domain?: string;
  /** Whether the app chose it, as the one that a book opens with. */
  automatic?: boolean;
  /** When the book's newest model was made, at the time of a choice for that book. */
  newestThen?: string;
}

export function modelOf<M extends Model>(models: M[], { model, checksum }: ModelChoice): M | undefined {
  const named = models.find(({ name }) => name === model);
  return !checksum || named?.checksum === checksum ? named : models.find((each) => each.checksum === checksum);
}

export function newestOf<M extends Model>(models: M[]): M | undefined {
  return models.toSorted((a, b) => a.madeAt.localeCompare(b.madeAt)).at(-1);
}

export function newestFor<M extends Model>(models: M[], bookId: number | undefined): M | undefined {
  return newestOf(models.filter(({ ready, bookIds }) => ready && bookIds.some((id) => id === bookId)));
}

/**
 * What a book opens with: the model last `chosen` for it, unless it has had a new one of its own since; else its own
 * newest; else the base model in use, and never a model of another book's.
 */
export function openingChoice(
  models: Model[],
  bookId: number | undefined,
  current: ModelChoice,
  chosen: ModelChoice = {},
): ModelChoice {
  const own = newestFor(models, bookId);
  if (modelOf(models, chosen) && (own?.madeAt ?? '') <= (chosen.newestThen ?? '')) return chosen;
  const inUse = modelOf(models, current);
  const base = models.find(({ name, ready }) => ready && name === (inUse?.base ?? inUse?.name));
  const { name, checksum } = own ?? base ?? models[0];
  return { model: name, checksum, automatic: true };
}
