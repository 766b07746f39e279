<script lang="ts">
  import { untrack } from 'svelte';
  import { type LabelSet, MAX_CATEGORIES } from '../../../../../main/contract/hits.ts';
  import { api, countMessages, Dialog, edits } from '../../../../shared/index.ts';
  import { selection } from '../selection.svelte.ts';
  import { t } from './messages.ts';

  let { set, onclose }: { set: LabelSet | undefined; onclose: () => void } = $props();
  const before = untrack(() => set);
  let name = $state(before?.name ?? '');
  const fields: { id?: number; name: string }[] = $state(
    before?.categories.map(({ id, name }) => ({ id, name })) ?? [],
  );
  const categories = $derived(fields.filter((field) => field.name.trim()));
  const dropped = $derived(before?.categories.filter(({ id }) => !categories.some((each) => each.id === id)) ?? []);
  const lost = $derived(dropped.reduce((sum, { used }) => sum + used, 0));

  // There is always a field for one more.
  $effect(() => {
    const needsMore = fields.length < 2 || fields[fields.length - 1].name !== '';
    if (needsMore && fields.length < MAX_CATEGORIES) fields.push({ name: '' });
  });

  async function save(): Promise<void> {
    const saved = api.saveLabelSet({ id: before?.id, name, categories: $state.snapshot(categories) });
    selection.labelSetId.value = await edits.make(saved);
  }
</script>

<Dialog
  title={before ? countMessages.editNamed(before.name) : t.newSet}
  submit={{
    label: lost > 0 ? t.saveAndLose(lost) : countMessages.save,
    disabled: !name.trim() || categories.length === 0,
    run: save,
  }}
  {onclose}
>
  <label class="field">
    <span>{countMessages.name}</span><input bind:value={name} maxlength="200" placeholder={t.nameExample} />
  </label>
  <div class="fields">
    {#each fields as field, at (at)}
      <label class="field"><span>{t.category(at + 1)}</span><input bind:value={field.name} maxlength="200" /></label>
    {/each}
  </div>
  {#if before}<p class="note">{t.editHint}</p>{/if}
</Dialog>
