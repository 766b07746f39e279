<!-- @component The books that can still be brought back. -->
<script lang="ts">
  import type { RemovedBook } from '../../../../main/contract/books.ts';
  import { Action, api, Dialog, Failure, LongList, workspace } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  const action = new Action();
  let erasing: RemovedBook | undefined = $state.raw();
</script>

{#if workspace.removedBooks.length > 0}
  <section class="stack">
    <h2>{t.title}</h2>
    <Failure problem={action.problem} />
    <LongList items={workspace.removedBooks}>
      {#snippet children(shown)}
        <ul class="list">
          {#each shown as book (book.id)}
            <li class="spread">
              <div>
                <p class="chinese clipped">{book.name}</p>
                <p class="note">{t.daysLeft(Math.max(book.daysLeft, 1))}</p>
              </div>
              <button onclick={() => action.run(() => api.restoreBook({ bookId: book.id }))}>{t.restore}</button>
              <button onclick={() => (erasing = book)}>{t.erase}</button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </LongList>
  </section>
{/if}

{#if erasing}
  {const { id: bookId, name } = $derived(erasing)}
  <Dialog
    title={t.eraseTitle(name)}
    submit={{ label: t.erase, run: () => api.eraseBook({ bookId }) }}
    onclose={() => (erasing = undefined)}
  >
    <p>{t.eraseHint}</p>
  </Dialog>
{/if}
