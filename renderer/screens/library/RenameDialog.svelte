<script lang="ts">
  import { Dialog } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { name, rename, onclose }: { name: string; rename: (name: string) => Promise<unknown>; onclose: () => void } =
    $props();
  let typed = $derived(name);
</script>

<Dialog
  title={t.renameTitle(name)}
  submit={{ label: t.rename, disabled: typed.trim() === name, run: () => rename(typed.trim()) }}
  {onclose}
>
  <label class="field"><span>{t.name}</span><input required bind:value={typed} /></label>
</Dialog>
