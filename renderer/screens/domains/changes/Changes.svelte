<!-- @component Tags the book under a model and under its base, and then lists where they differ. -->
<script lang="ts">
  import type { Choice } from '../../../../main/contract/calls/parts.ts';
  import type { Changes } from '../../../../main/contract/domains.ts';
  import { Answer, api, Found, Indexed, Query, workspace } from '../../../shared/index.ts';
  import { t } from '../messages.ts';
  import ChangeList from './ChangeList.svelte';

  let { choice, bookId }: { choice: Choice; bookId: number } = $props();
  const baseModel = new Query(() => api.baseModel({ model: choice.model }));
  /** Found once, so that the list stays put while changes are reverted. */
  let changes: Changes | undefined = $state.raw();
</script>

<Answer query={baseModel}>
  {#snippet children(base)}
    {#if changes}
      <ChangeList {changes} {choice} {base} {bookId} />
    {:else if workspace.models.some(({ name, ready }) => name === base && ready)}
      <Indexed bookIds={[bookId]} {choice}>
        <Indexed bookIds={[bookId]} choice={{ model: base, domain: 'S' }}>
          <Found ask={() => api.changes({ ...choice, bookId })} onfound={(found) => (changes = found)} />
        </Indexed>
      </Indexed>
    {:else}
      <p role="status">{t.needBase(base)}</p>
    {/if}
  {/snippet}
</Answer>
