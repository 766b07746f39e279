<script lang="ts">
  import { common, messages, say } from '../language.ts';
  import { Action, api } from '../state/index.ts';

  const t = messages({
    copy: { en: 'Copy the log of bugs', zh: '复制错误日志' },
    empty: { en: 'No bug has been logged.', zh: '还没有记录到错误。' },
  });
  const action = new Action();
  let outcome = $state('');

  async function copy(): Promise<void> {
    const log = await api.bugLog({});
    if (log) await navigator.clipboard.writeText(log);
    outcome = log ? common.copied : t.empty;
  }
</script>

<div class="row">
  <button type="button" onclick={() => action.run(copy)}>{t.copy}</button>
  <span class="note" role="status">{action.problem ? say(action.problem) : outcome}</span>
</div>
