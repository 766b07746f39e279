<!-- @component The buttons that open the user's subcorpora and groups. -->
<script lang="ts">
  import GroupsDialog from './GroupsDialog.svelte';
  import { t } from './messages.ts';
  import SubcorporaDialog from './SubcorporaDialog.svelte';

  let editing: 'subcorpora' | 'groups' | undefined = $state();
  const onclose = (): void => (editing = undefined);
</script>

<div class="row">
  <button onclick={() => (editing = 'subcorpora')}>{t.subcorpora}</button>
  <button onclick={() => (editing = 'groups')}>{t.groups}</button>
</div>

{#if editing === 'subcorpora'}<SubcorporaDialog {onclose} />{/if}
{#if editing === 'groups'}<GroupsDialog {onclose} />{/if}
