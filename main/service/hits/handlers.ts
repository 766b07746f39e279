import type { hitCalls } from '../../contract/calls/hits.ts';
import { selectLabelSets } from '../../store/labels.ts';
import { applyCorrections } from '../corrections/corrections.ts';
import { paged } from '../counts/handlers.ts';
import type { Handlers } from '../rpc/context.ts';
import { hitForms } from './forms.ts';
import { labelHits, removeLabelSet, saveLabelSet } from './labels.ts';
import { selectedHits } from './selection.ts';
import { tallyHits } from './tally.ts';

export const hitHandlers: Handlers<typeof hitCalls> = {
  selectedHits: (request, { workspace }) => workspace.read(() => selectedHits(workspace, request)),
  tally: paged(tallyHits),

  labelSets: (_, { workspace }) => selectLabelSets(workspace.reader),
  saveLabelSet: (request, { workspace }) => saveLabelSet(workspace, request),
  removeLabelSet: ({ id }, { workspace }) => removeLabelSet(workspace, id),
  labelHits: (request, { workspace }) => labelHits(workspace, request),

  hitForms: (request, { workspace }) => workspace.read(() => hitForms(workspace, request)),
  applyCorrections: ({ corrections }, { workspace }) => applyCorrections(workspace, corrections),
};
