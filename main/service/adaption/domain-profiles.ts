// A model's domain types, as the Domains screen shows them.
import type { DomainProfile } from '../../contract/models.ts';
import { selectIterations } from '../../store/runs-iterations.ts';
import { selectRunNamed } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { describeDomains } from '../models/weights.ts';
import { listSelections } from './history.ts';

/** Samples are taken this far through a subdomain, and so through the book. */
const SAMPLE_FRACTIONS = [0.2, 0.5, 0.8];

export function profileDomains(workspace: Workspace, model: string): DomainProfile[] {
  const run = selectRunNamed(workspace.reader, model);
  const iterations = run ? selectIterations(workspace.reader, run.id) : [];
  return describeDomains(workspace, model).map((domain, index) => {
    const iteration = iterations.find(({ number }) => number === index);
    if (!run || !iteration) return { ...domain, byUnknownWords: [], samples: [] };
    const [none = 0, one = 0, two = 0, ...more] = iteration.oovProfile;
    const offsets = new Set(SAMPLE_FRACTIONS.map((fraction) => Math.floor(fraction * iteration.chosen)));
    return {
      ...domain,
      byUnknownWords: [none, one, two, more.reduce((sum, count) => sum + count, 0)],
      samples: [...offsets].flatMap((offset) =>
        listSelections(workspace, run.id, index, offset, 1).map(({ words }) => words),
      ),
    };
  });
}
