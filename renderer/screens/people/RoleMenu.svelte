<!-- @component Says what a word stands for. Without a role, it invites one. -->
<script lang="ts">
  import type { NameRole } from '../../../main/contract/people.ts';
  import { roles, t } from './messages.ts';

  interface Props {
    label: string;
    role?: NameRole;
    onchoose: (role: NameRole) => void;
    /** For a word that the model may have been wrong to learn. */
    onreject?: () => void;
  }

  let { label, role, onchoose, onreject }: Props = $props();
  const offered = $derived((Object.getOwnPropertyNames(roles) as NameRole[]).filter((each) => role || each !== 'none'));
</script>

<select
  class={{ quiet: role }}
  aria-label={label}
  bind:value={(): string => role ?? '', (chosen) => (chosen === 'reject' ? onreject?.() : onchoose(chosen as NameRole))}
>
  {#if !role}<option value="" disabled>{label}</option>{/if}
  {#each offered as each (each)}<option value={each}>{roles[each]}</option>{/each}
  {#if onreject}<option value="reject">{t.notWord}</option>{/if}
</select>

<style>
  .quiet {
    min-height: 1.75rem;
    padding-block: 0;
    border-color: transparent;
    color: var(--ink-soft);
  }

  .quiet:hover {
    border-color: var(--edge);
  }
</style>
