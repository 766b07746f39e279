<script lang="ts">
  import { common } from '../language.ts';
  import { Action } from '../state/index.ts';
  import Failure from './Failure.svelte';

  let { label, text }: { label: string; text: string } = $props();
  let copied: string | undefined = $state();
  const action = new Action();

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    copied = text;
  }
</script>

<div class="row">
  <button type="button" onclick={() => action.run(copy)}>{label}</button>
  <span class="note" role="status">{copied === text ? common.copied : ''}</span>
</div>
<Failure problem={action.problem} />
