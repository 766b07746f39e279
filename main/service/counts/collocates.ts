// The words that a search's hits keep company with.
import { group } from 'd3-array';
import type { Question } from '../../contract/calls/counts.ts';
import type { Collocates } from '../../contract/counts.ts';
import { logDice } from '../../engine/counting/statistics.ts';
import { listTypes, runAround, type TypeCount } from '../../engine/counting/stretches.ts';
import type { Workspace } from '../../store/workspace.ts';
import { HitSelection } from '../hits/selection.ts';
import { itemsIn, typesIn } from './frequencies.ts';
import { ranked } from './items.ts';
import type { Hit } from './search.ts';

export function collocates(
  workspace: Workspace,
  { reach, side = 'both', only = '', ...question }: Question<'collocates'>,
): Collocates {
  const selection = new HitSelection(workspace, question);
  const { corpus } = selection;
  const hits = selection.hits();
  const near = neighboursOf(hits, side === 'right' ? 0 : reach, side === 'left' ? 0 : reach);
  const rows = itemsIn(corpus, [near, typesIn(corpus)], 'word', only)
    .filter(({ counts: [together] }) => together > 0)
    .map(({ item, counts: [together, count] }) =>
      Object.assign(item, { together, count, logDice: logDice(together, hits.length, count) }),
    );
  return { hits: hits.length, rows: ranked(rows, (row) => row.logDice) };
}

/** The words up to so many words on the `left` and `right` of a hit, in its run. One that is near two hits counts once. */
function neighboursOf(hits: Hit[], left: number, right: number): TypeCount[] {
  const hitsIn = group(hits, ({ stretch }) => stretch);
  return listTypes([...hitsIn.keys()], (stretch, counts) => {
    const isCounted = new Uint8Array(stretch.to - stretch.from);
    function count(from: number, to: number): void {
      for (let at = from; at < to; at++) {
        if (isCounted[at - stretch.from] === 0) counts[stretch.text.typeIds[at]]++;
        isCounted[at - stretch.from] = 1;
      }
    }
    for (const { from, to } of hitsIn.get(stretch) as Hit[]) {
      const run = runAround(stretch, from);
      count(Math.max(run.from, from - left), from);
      count(to, Math.min(run.to, to + right));
    }
  });
}
