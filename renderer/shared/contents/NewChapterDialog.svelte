<script lang="ts">
  import type { ReadParagraph } from '../../../main/contract/books.ts';
  import { Dialog } from '../components/index.ts';
  import { api, edits } from '../state/index.ts';
  import { t } from './messages.ts';

  let { bookId, paragraph, onclose }: { bookId: number; paragraph: ReadParagraph; onclose: () => void } = $props();

  const TITLE_WORDS = 12;
  let title = $derived(
    paragraph.words
      .slice(0, TITLE_WORDS)
      .map(({ word }) => word)
      .join(''),
  );

  async function run(): Promise<void> {
    const others = (await api.chapters({ bookId })).filter(({ start }) => start !== paragraph.start);
    await edits.setChapters(bookId, [...others, { start: paragraph.start, title }]);
  }
</script>

<Dialog title={t.startChapter} submit={{ label: t.startChapter, run }} {onclose}>
  <label class="field"><span>{t.newTitle}</span><input class="chinese" required bind:value={title} /></label>
</Dialog>
