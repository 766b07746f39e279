<script lang="ts">
  import { common, Empty, Screen, view, workspace } from '../../shared/index.ts';
  import { newestFor, newestOf } from '../../shared/state/model-choice.ts';
  import { t } from './messages.ts';
  import ModelDomains from './ModelDomains.svelte';

  const adapted = $derived(workspace.models.filter(({ domains }) => domains.length > 1));
  const model = $derived(
    adapted.find(({ name }) => name === view.modelName) ?? newestFor(adapted, view.bookId) ?? newestOf(adapted),
  );
</script>

<Screen title={common.domains} lead={t.lead}>
  {#snippet actions()}
    {#if model}
      <label class="field">
        <span>{common.model}</span>
        <select bind:value={() => model.name, (name) => view.showModel(name, 'domains')}>
          {#each adapted as { name } (name)}<option value={name}>{name}</option>{/each}
        </select>
      </label>
    {/if}
  {/snippet}
  {#if model}
    {#key model.checksum}<ModelDomains {model} />{/key}
  {:else}
    <Empty icon="domains" title={t.emptyTitle} hint={t.emptyHint}>
      <button class="primary" onclick={() => view.show('library')}>{common.toLibrary}</button>
    </Empty>
  {/if}
</Screen>
