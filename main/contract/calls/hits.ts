// Work on a search's hits: tallying, labelling and correcting them.
import { z } from 'zod';
import type { Paged } from '../counts.ts';
import { type HitForm, type HitTally, type LabelSet, MAX_CATEGORIES, type SelectedHits } from '../hits.ts';
import { correctionCalls } from './corrections.ts';
import { questions } from './counts.ts';
import { byId, call, id, page } from './parts.ts';
import { slot, ticked } from './selection.ts';

const named = z.object({ id: id.optional(), name: z.string().trim().min(1).max(200) });
const labelSet = named.extend({ categories: z.array(named).min(1).max(MAX_CATEGORIES) });
/** Without `ticked`, all that are selected. */
const chosen = questions.selectedHits.extend({ ticked });

export const hitCalls = {
  selectedHits: call('counting', 'nothing', questions.selectedHits).answers<SelectedHits>(),
  tally: call('counting', 'nothing', questions.tally.extend(page)).answers<Paged<HitTally>>(),

  labelSets: call('service', 'nothing', z.object({})).answers<LabelSet[]>(),
  saveLabelSet: call('service', 'overview', labelSet).answers<number>(),
  removeLabelSet: call('service', 'overview', byId),
  /** Without a category, it takes their labels off. */
  labelHits: call('counting', 'overview', chosen.extend({ labelSetId: id, categoryId: id.optional() })),

  hitForms: call('counting', 'nothing', chosen.extend({ slot })).answers<HitForm[]>(),
  /** All as one act, or none. */
  applyCorrections: call(
    'reading',
    'overview',
    z.object({ corrections: z.array(correctionCalls.applyCorrection.request).min(1) }),
  ),
};
