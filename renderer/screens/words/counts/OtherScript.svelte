<!-- @component Says which words of the text these terms miss only by their script. -->
<script lang="ts">
  import { api, Query, study } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { list }: { list: string } = $props();
  const missed = new Query(() => study.following(api.otherScript({ ...study.scope, list })));
</script>

{#if !missed.busy && missed.answer?.length}
  <p class="note">
    {t.otherScript(missed.answer)}
    <button class="link" onclick={() => (study.eitherScript.value = true)}>{t.countEitherScript}</button>
  </p>
{/if}
