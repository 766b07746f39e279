<!-- @component Asks for a book's review queue as soon as it is shown, and hands it over. -->
<script lang="ts">
  import type { Doubt } from '../../../../main/contract/corrections.ts';
  import Answer from '../../../shared/components/Answer.svelte';
  import { Query } from '../../../shared/state/query.svelte.ts';
  import { api } from '../../../shared/state/service.svelte.ts';
  import { view } from '../../../shared/state/view.svelte.ts';

  let { bookId, onfound }: { bookId: number; onfound: (doubts: Doubt[]) => void } = $props();
  const doubts = new Query(() => api.doubts({ bookId, ...view.choice }));

  $effect(() => doubts.answer && onfound(doubts.answer));
</script>

<Answer query={doubts}><!-- The parent shows them. --><span></span></Answer>
