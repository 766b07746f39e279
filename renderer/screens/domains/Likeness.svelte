<!-- @component How far some readings of a book agree. -->
<script lang="ts">
  import { percent, whole } from '../../shared/index.ts';
  import { t } from './messages.ts';

  interface Props {
    words: number;
    sameWords: number;
    sameWordsAndTags: number;
    withTags: boolean;
  }

  let { words, sameWords, sameWordsAndTags, withTags }: Props = $props();
  const share = (same: number): string => percent(words > 0 ? same / words : 1, 2);
</script>

<ul class="figures">
  <li><b>{share(sameWords)}</b> {t.sameWords}</li>
  {#if withTags}<li><b>{share(sameWordsAndTags)}</b> {t.sameWordsAndTags}</li>{/if}
  <li><b>{whole(words - sameWordsAndTags)}</b> {t.differing(words)}</li>
</ul>
{#if !withTags}<p class="note">{t.onlyCuts}</p>{/if}
