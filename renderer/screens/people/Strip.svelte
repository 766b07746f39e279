<!-- @component Where a name appears in its book. Pressing it opens the Reader at the nearest mention. -->
<script lang="ts">
  import type { Distribution } from '../../../main/contract/counts.ts';
  import type { Named } from '../../../main/contract/people.ts';
  import { api, showInReader } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import { people } from './people.svelte.ts';

  const HEIGHT = 22;
  /** Even one mention can be seen. */
  const LOWEST = 0.2;

  let { name, dispersion }: { name: Named; dispersion: Distribution } = $props();
  const column = $derived(dispersion.terms.indexOf(name.search));
  const counts = $derived(dispersion.rows.map((slice) => slice.counts[column]));
  const bars = $derived.by(() => {
    const most = Math.max(...counts);
    const heightOf = (count: number): number => HEIGHT * (LOWEST + ((1 - LOWEST) * count) / most);
    return counts.map((count, at) => (count > 0 ? `M${at + 0.5} ${HEIGHT}v${-heightOf(count)}` : '')).join('');
  });
  let pointed = $state(0);

  /** The slice with a mention that is nearest to the pointer. From the keyboard, it is the first. */
  function sliceAt({ currentTarget, clientX }: MouseEvent & { currentTarget: HTMLElement }): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    const wanted = ((clientX - left) / width) * counts.length - 0.5;
    const distances = counts.map((count, at) => (count > 0 ? Math.abs(at - wanted) : Infinity));
    return distances.indexOf(Math.min(...distances));
  }

  function read(slice: number): Promise<void> {
    const { bookId, ...choice } = people.reading;
    const offset = counts.slice(0, slice).reduce((sum, count) => sum + count, 0);
    const question = { ...choice, text: { bookId }, eitherScript: false, search: name.search };
    return people.editing.run(async () => {
      const [line] = await api.concordance({ ...question, order: 'text', offset, limit: 1 });
      if (line) showInReader(bookId, line);
    });
  }
</script>

<button
  class="link"
  aria-label={t.read(name.word)}
  title={dispersion.rows[pointed]?.title || t.read(name.word)}
  onpointermove={(event) => (pointed = sliceAt(event))}
  onclick={(event) => read(sliceAt(event))}
>
  <svg viewBox="0 0 {counts.length} {HEIGHT}" height={HEIGHT} preserveAspectRatio="none" aria-hidden="true">
    <path d={bars} />
  </svg>
</button>

<style>
  button,
  svg {
    display: block;
    width: 100%;
  }

  svg {
    border-bottom: 1px solid var(--rule);
  }

  path {
    stroke: var(--series-1);
    stroke-width: 1.25;
    vector-effect: non-scaling-stroke;
  }
</style>
