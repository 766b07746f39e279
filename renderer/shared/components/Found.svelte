<!-- @component Asks a question as soon as it is shown, and hands over the answer, which may then outlast it. -->
<script lang="ts" generics="Value">
  import { Query } from '../state/index.ts';
  import Answer from './Answer.svelte';

  let { ask, onfound }: { ask: () => Promise<Value>; onfound: (answer: Value) => void } = $props();
  const query = new Query(() => ask());

  $effect(() => void (query.answer && onfound(query.answer)));
</script>

<Answer {query}><!-- The parent shows it. --><span></span></Answer>
