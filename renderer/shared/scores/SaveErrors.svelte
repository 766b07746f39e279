<!-- @component Saves a model's errors as a table, the commonest first. -->
<script lang="ts">
  import type { ModelScore, TaggedWord } from '../../../main/contract/results.ts';
  import { asCsv } from '../charts/files.ts';
  import { Failure } from '../components/index.ts';
  import { host } from '../host/index.ts';
  import { Action } from '../state/index.ts';
  import { t } from './messages.ts';

  let { score }: { score: ModelScore } = $props();
  const saving = new Action();

  const spell = (words: TaggedWord[]): string =>
    words.map(({ word, tag }) => (tag ? `${word}_${tag}` : word)).join(' ');

  function save(): Promise<void> {
    const header = [t.gold, score.model, t.times, t.before, t.after];
    const rows = score.errors.map(({ readings, count, before, after }) => [
      ...readings.map(spell),
      count,
      before,
      after,
    ]);
    return host.save(`${t.errorsFile}.csv`, asCsv([header, ...rows]));
  }
</script>

<p><button class="link" onclick={() => saving.run(save)}>{t.saveErrors}</button></p>
<Failure problem={saving.problem} />
