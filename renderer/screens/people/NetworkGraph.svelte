<!-- @component A network's picture, beside its strongest ties or all those of the name that was pressed. -->
<script lang="ts">
  import { NAME_KINDS, type Network } from '../../../main/contract/people.ts';
  import { showInWords, whole } from '../../shared/index.ts';
  import { backboneOf, HEIGHT, layOut, WIDTH } from './layout.ts';
  import { kinds, t } from './messages.ts';

  const LISTED = 14;
  const THICKEST = 7;

  let { network, chart = $bindable() }: { network: Network; chart?: SVGSVGElement } = $props();
  const { nodes, ties } = $derived(network);
  const placed = $derived(layOut(network));
  let pressed: string | undefined = $state();
  const focus = $derived(nodes.findIndex(({ search }) => search === pressed));
  const drawn = $derived(
    focus < 0 ? backboneOf(ties) : ties.filter(({ source, target }) => [source, target].includes(focus)),
  );
  const tied = $derived(new Set([focus, ...drawn.flatMap(({ source, target }) => [source, target])]));
  const shownKinds = $derived(NAME_KINDS.filter((kind) => nodes.some((node) => node.kind === kind)));

  const colourOf = (kind: (typeof NAME_KINDS)[number]): string => `var(--series-${NAME_KINDS.indexOf(kind) + 1})`;
  const toggle = (search: string): unknown => (pressed = search === pressed ? undefined : search);
</script>

<div class="graph">
  <svg
    bind:this={chart}
    width={WIDTH}
    height={HEIGHT}
    viewBox="0 0 {WIDTH} {HEIGHT}"
    role="group"
    aria-label={t.network}
  >
    {#each drawn as { source, target, weight } (`${source} ${target}`)}
      {const [from, to] = $derived([placed[source], placed[target]])}
      <line
        x1={from.x}
        y1={from.y}
        x2={to.x}
        y2={to.y}
        stroke-width={0.5 + THICKEST * Math.sqrt(weight / ties[0].weight)}
      />
    {/each}
    {#each nodes as { word, count, kind, search }, at (search)}
      {const { x, y, radius } = $derived(placed[at])}
      <g
        class={{ faint: focus >= 0 && !tied.has(at) }}
        transform="translate({x} {y})"
        role="button"
        tabindex="0"
        aria-label="{word} {whole(count)}"
        aria-pressed={at === focus}
        onclick={() => toggle(search)}
        onkeydown={({ key }) => (key === 'Enter' || key === ' ') && toggle(search)}
      >
        <circle r={radius} style:fill={colourOf(kind)} />
        <text class="halo" y={radius + 15} text-anchor="middle">{word}</text>
        <text y={radius + 15} text-anchor="middle">{word}</text>
      </g>
    {/each}
    {#each shownKinds.length > 1 ? shownKinds : [] as kind, at (kind)}
      <circle cx={6 + 110 * at} cy={HEIGHT - 8} r="5" style:fill={colourOf(kind)} />
      <text class="key" x={16 + 110 * at} y={HEIGHT - 4}>{kinds[kind]}</text>
    {/each}
  </svg>
  <div>
    <h2>{focus < 0 ? t.strongest : t.togetherWith(nodes[focus].word)}</h2>
    <ol>
      {#each focus < 0 ? ties.slice(0, LISTED) : drawn as { source, target, weight } (`${source} ${target}`)}
        <li class="spread">
          <span class="row">
            {#each [source, target].filter((at) => at !== focus) as at (at)}
              <button class="link" title={t.showLines} onclick={() => showInWords(nodes[at].search)}>
                {nodes[at].word}
              </button>
            {/each}
          </span>
          <span class="number">{whole(weight)}</span>
        </li>
      {/each}
    </ol>
  </div>
</div>
<p class="note">{t.networkHint}</p>

<style>
  .graph {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 12rem;
    gap: 1rem;
  }

  svg {
    width: 100%;
    height: auto;
    max-height: max(26rem, 100vh - 20rem);
  }

  line {
    stroke: var(--series-5);
  }

  g {
    cursor: pointer;
  }

  g:not(:focus-visible) {
    outline: none;
  }

  .faint {
    fill-opacity: 0.3;
  }

  [aria-pressed='true'] circle {
    stroke: var(--changed);
    stroke-width: 3;
  }

  text {
    fill: var(--ink);
    font: 14px var(--face-text);
  }

  .halo {
    fill: var(--raised);
    stroke: var(--raised);
    stroke-width: 3;
  }

  .key {
    fill: var(--ink-soft);
    font: 12px var(--face-interface);
  }

  ol {
    max-height: 26rem;
    overflow-y: auto;
  }

  li {
    padding-block: 0.125rem;
    border-bottom: 1px solid var(--rule);
  }

  li button {
    font-family: var(--face-text);
  }
</style>
