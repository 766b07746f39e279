<script lang="ts">
  import { t } from './messages.ts';

  const examples = $derived([
    ['说', t.aWord],
    ['说/v  说_v', t.wordWithTag],
    ['/d  /n*', t.tags],
    ['说*  ?子', t.wildcards],
    [`{${t.name}}`, t.aGroup],
    ['/r * 说', t.aSequence],
    ['\\*  \\?  \\/', t.plainSigns],
  ]);
</script>

<dl class="note">
  {#each examples as [typed, meaning] (typed)}
    <dt>{typed}</dt>
    <dd>{meaning}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.25rem 1.5rem;
  }

  dt {
    color: var(--ink);
    white-space: pre;
  }
</style>
