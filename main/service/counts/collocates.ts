// The words that a search's hits keep company with.
import type { Question } from '../../contract/calls/counts.ts';
import type { Collocates, Paged } from '../../contract/counts.ts';
import { logDice } from '../../engine/counting/statistics.ts';
import { listTypes, type TypeCount } from '../../engine/counting/stretches.ts';
import type { Workspace } from '../../store/workspace.ts';
import { HitSelection } from '../hits/selection.ts';
import type { CountedCorpus } from './corpus.ts';
import { itemsIn, typesIn } from './frequencies.ts';
import { type CountedItem, itemOf } from './items.ts';
import { ALL_ROWS, rankedPage } from './ranking.ts';
import type { Hit } from './search.ts';

export function collocates(
  workspace: Workspace,
  { reach, side = 'both', only = '', ...question }: Question<'collocates'>,
  page = ALL_ROWS,
): Paged<Collocates> {
  const selection = new HitSelection(workspace, question);
  const { corpus } = selection;
  const hits = selection.hits();
  const near = neighboursOf(corpus, hits, side === 'right' ? 0 : reach, side === 'left' ? 0 : reach);
  const items = itemsIn(corpus, [near, typesIn(corpus)], 'word', only).filter(({ counts }) => counts[0] > 0);
  const scoreOf = ({ counts }: CountedItem): number => logDice(counts[0], hits.length, counts[1]);
  const rowOf = (item: CountedItem): Collocates['rows'][number] => ({
    ...itemOf(corpus, item),
    together: item.counts[0],
    count: item.counts[1],
    logDice: scoreOf(item),
  });
  return { hits: hits.length, ...rankedPage(items, scoreOf, rowOf, page) };
}

/** The words up to so many words on the `left` and `right` of a hit, in its run. One near two hits counts once. */
function neighboursOf({ stretches }: CountedCorpus, hits: Hit[], left: number, right: number): TypeCount[] {
  let next = 0;
  return listTypes(stretches, (stretch, counts) => {
    const { text, runs } = stretch;
    const isNear = new Uint8Array(stretch.to - stretch.from);
    function count(from: number, to: number): void {
      for (let at = from; at < to; at++) {
        if (isNear[at - stretch.from] === 0) counts[text.typeIds[at]]++;
        isNear[at - stretch.from] = 1;
      }
    }
    for (let run = 0; next < hits.length && hits[next].stretch === stretch; next++) {
      const { from, to } = hits[next];
      while (runs.to[run] <= from) run++;
      count(Math.max(runs.from[run], from - left), from);
      count(to, Math.min(runs.to[run], to + right));
    }
  });
}
