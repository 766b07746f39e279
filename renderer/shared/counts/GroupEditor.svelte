<script lang="ts">
  import type { SavedGroup } from '../../../main/contract/counts.ts';
  import { Dialog } from '../components/index.ts';
  import { api } from '../state/index.ts';
  import { t } from './messages.ts';

  let { group, onclose }: { group: SavedGroup | undefined; onclose: () => void } = $props();
  let name = $derived(group?.name ?? '');
  let list = $derived(group?.words.join('\n') ?? '');
</script>

<Dialog
  title={group ? t.editNamed(group.name) : t.newGroup}
  submit={{ label: t.save, disabled: !name.trim(), run: () => api.saveGroup({ id: group?.id, name, list }) }}
  {onclose}
>
  <label class="field"><span>{t.name}</span><input bind:value={name} maxlength="200" /></label>
  <label class="field">
    <span>{t.groupWords}</span><textarea class="chinese" rows="5" bind:value={list}></textarea>
  </label>
</Dialog>
