<!-- @component The words that set one branch of the tree apart from the rest. -->
<script lang="ts">
  import { RATE_BASE } from '../../../../main/contract/counts.ts';
  import type { Clusters } from '../../../../main/contract/style.ts';
  import { decimal, Pager, type Query, study, TableCard } from '../../../shared/index.ts';
  import { t } from '../messages.ts';
  import { type Drawing, listBranch, placeBranches } from './drawing.ts';

  interface Props {
    query: Query<unknown>;
    drawing: Drawing;
    choose: (branch: Clusters['branch']) => void;
  }

  let { query, drawing, choose }: Props = $props();
  const PAGE = 12;
  const { tree, branch, words, question } = $derived(drawing);
  const branches = $derived(
    placeBranches(tree.root)
      .slice(1)
      .sort((a, b) => b.to - b.from - (a.to - a.from)),
  );
  const chosen = $derived(branches.findIndex(({ from, to }) => from === branch.from && to === branch.to));
  let offset = $derived((void words, 0));
</script>

<TableCard title={t.drivingWords} question={{ table: 'drivingWords', ...question, branch }} {query}>
  <label class="field">
    <span>{t.branchAgainstRest}</span>
    <select
      title={listBranch(drawing, branch)}
      bind:value={() => chosen, (at) => choose({ from: branches[at].from, to: branches[at].to })}
    >
      {#each branches as each, at (at)}<option value={at}>{listBranch(drawing, each)}</option>{/each}
    </select>
  </label>
  <table>
    <thead>
      <tr>
        <th scope="col">{t.oneWord}</th>
        <th scope="col" class="number" title={t.ratesHint}>{t.inBranch}</th>
        <th scope="col" class="number" title={t.ratesHint}>{t.inRest}</th>
        <th scope="col" class="number" title={t.differenceHint}>{t.difference}</th>
      </tr>
    </thead>
    <tbody>
      {#each words.slice(offset, offset + PAGE) as { word, search, inside, outside, difference } (search)}
        <tr>
          <th scope="row"><button class="link chinese" onclick={() => study.showLines(search)}>{word}</button></th>
          <td class="number">{decimal(inside * RATE_BASE)}</td>
          <td class="number">{decimal(outside * RATE_BASE)}</td>
          <td class="number">{difference > 0 ? '+' : ''}{decimal(difference)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Pager bind:offset size={PAGE} total={words.length} />
</TableCard>
