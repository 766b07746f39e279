<!-- @component Asks for a book's review queue as soon as it is shown, and hands it over. -->
<script lang="ts">
  import type { Doubt } from '../../../../main/contract/corrections.ts';
  import { Answer, api, Query, view } from '../../../shared/index.ts';

  let { bookId, onfound }: { bookId: number; onfound: (doubts: Doubt[]) => void } = $props();
  const doubts = new Query(() => api.doubts({ bookId, ...view.choice }));

  $effect(() => doubts.answer && onfound(doubts.answer));
</script>

<Answer query={doubts}><!-- The parent shows them. --><span></span></Answer>
