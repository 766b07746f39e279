<script lang="ts">
  import { api, workspace } from '../state/index.ts';
  import GroupEditor from './GroupEditor.svelte';
  import { t } from './messages.ts';
  import SavedDialog from './SavedDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<SavedDialog
  title={t.groups}
  hint={t.groupsHint}
  addLabel={t.newGroup}
  items={workspace.groups}
  describe={({ words }) => words.join('、')}
  remove={api.removeGroup}
  {onclose}
>
  {#snippet editor(group, onclose)}<GroupEditor {group} {onclose} />{/snippet}
</SavedDialog>
