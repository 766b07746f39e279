<script lang="ts">
  import { Empty } from '../components/index.ts';
  import { common } from '../language.ts';
  import { view } from '../state/index.ts';
  import { t } from './messages.ts';

  let { icon }: { icon: 'words' | 'style' } = $props();
</script>

<Empty {icon} title={t.emptyTitle} hint={t.emptyHint}>
  <button class="primary" onclick={() => view.show('library')}>{common.toLibrary}</button>
</Empty>
