<script lang="ts">
  import type { ModelSummary } from '../../../../main/contract/models.ts';
  import { Answer, api, COLOURS, common, Query, Remembered } from '../../../shared/index.ts';
  import { firstChoice, isSubdomain } from '../domain-types.ts';
  import { t } from '../messages.ts';
  import GoldScores from './GoldScores.svelte';
  import Outputs from './Outputs.svelte';
  import Projection from './Projection.svelte';
  import Samples from './Samples.svelte';
  import Similarity from './Similarity.svelte';
  import Sizes from './Sizes.svelte';

  let { model }: { model: ModelSummary } = $props();
  const name = $derived(model.name);
  const profiles = new Query(() => api.domains({ model: name }));
  const ticked = $derived(new Remembered(`domains of ${model.checksum}`, firstChoice(model.domains)));
  const chosen = $derived(model.domains.filter((type) => ticked.value.includes(type)));
</script>

<fieldset title={common.domainTypeHint}>
  <legend>{t.toCompare}</legend>
  <div class="row">
    {#each model.domains as type (type)}
      {const position = $derived(chosen.indexOf(type))}
      <label class="check" style:accent-color={COLOURS[position]}>
        <input
          type="checkbox"
          value={type}
          disabled={position < 0 && chosen.length === COLOURS.length}
          bind:group={ticked.value}
        />{type}
      </label>
    {/each}
  </div>
</fieldset>

<Outputs {model} {chosen} />

<Answer query={profiles}>
  {#snippet children(domains)}
    {const embedded = $derived(domains.filter(({ embedding }) => embedding.length > 0))}
    {const subdomains = $derived(domains.filter(({ type }) => isSubdomain(type)))}
    {#if embedded.length < 2 && subdomains.length > 0}<p class="note">{t.noEmbeddings}</p>{/if}
    <div class="columns">
      {#if embedded.length > 1}
        <Projection domains={embedded} {chosen} />
        <Similarity domains={embedded} {chosen} />
      {/if}
      {#if subdomains.length > 0}<Sizes {subdomains} />{/if}
    </div>
    <Samples {domains} {chosen} />
  {/snippet}
</Answer>

<GoldScores {model} {chosen} />

<style>
  .row {
    gap: 0.375rem;
  }

  label {
    gap: 0.35rem;
    padding: 0.2rem 0.5rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    font-size: 0.8125rem;
  }

  label:has(:checked) {
    border-color: var(--edge);
    background: var(--raised);
  }
</style>
