<script lang="ts">
  import type { ShownPart, ShownSubcorpus } from '../../../main/contract/counts.ts';
  import { Dialog, IconButton } from '../components/index.ts';
  import { api, view } from '../state/index.ts';
  import { t } from './messages.ts';
  import PartFields from './PartFields.svelte';

  let { subcorpus, onclose }: { subcorpus: ShownSubcorpus | undefined; onclose: () => void } = $props();
  const newPart = (): ShownPart => ({ bookId: view.bookId as number });
  // svelte-ignore state_referenced_locally (the draft starts from what was saved)
  const draft = $state($state.snapshot(subcorpus) ?? { name: '', parts: [newPart()] });
</script>

<Dialog
  wide
  title={subcorpus ? t.editNamed(subcorpus.name) : t.newSubcorpus}
  submit={{ label: t.save, disabled: !draft.name.trim(), run: () => api.saveSubcorpus(draft) }}
  {onclose}
>
  <label class="field"><span>{t.name}</span><input bind:value={draft.name} maxlength="200" /></label>
  {#each draft.parts as part, index (part)}
    <div class="part">
      <PartFields bind:part={draft.parts[index]} />
      <IconButton
        icon="remove"
        label={t.removePart(index + 1)}
        disabled={draft.parts.length === 1}
        onclick={() => draft.parts.splice(index, 1)}
      />
    </div>
    {#if part.partial}<p class="note">{t.headingsMoved}</p>{/if}
  {/each}
  <div><button type="button" class="link" onclick={() => draft.parts.push(newPart())}>{t.addPart}</button></div>
</Dialog>

<style>
  .part {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr)) auto;
    gap: 0.75rem;
    align-items: end;
  }
</style>
