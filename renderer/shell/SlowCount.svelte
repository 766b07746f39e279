<!-- @component Says on any screen that a count is taking a while, and offers to stop it, and then to take it up again. -->
<script lang="ts">
  import { abandon, Busy, common, connection, stoppedQueries } from '../shared/index.ts';
  import { t } from './messages.ts';
</script>

<div aria-live="polite">
  {#if connection.isSlow}
    <div class="slow row">
      <Busy label={t.counting} />
      <button onclick={() => abandon()}>{t.stop}</button>
    </div>
  {:else if stoppedQueries.size > 0}
    <div class="slow row">
      <span class="note">{t.countStopped}</span>
      <button onclick={() => stoppedQueries.forEach((query) => query.retry())}>{common.retry}</button>
    </div>
  {/if}
</div>

<style>
  .slow {
    position: fixed;
    inset: auto 1.5rem 1rem auto;
    z-index: 2;
    gap: 1rem;
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  .slow :global(p) {
    padding: 0;
  }
</style>
