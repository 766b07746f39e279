<!-- @component The first rows of a sheet, with a choice of what each column holds and where the words start. -->
<script lang="ts">
  import type { ColumnRole, SheetLayout, SheetPreview } from '../../../../main/contract/corrections.ts';
  import { TagOptions } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { sheet, onchange }: { sheet: SheetPreview; onchange: (change: Partial<SheetLayout>) => void } = $props();

  const ROLES = { word: 'word', tag: 'tag', force: 'forced', ignored: 'ignored' } as const;
  const { used, firstLine, columns } = $derived(sheet.layout);
  const assign = (at: number, role: ColumnRole, tag?: string): void =>
    onchange({ columns: columns.with(at, { role, tag }) });
</script>

<section>
  <div class="spread">
    <div>
      {#if sheet.name}
        <label class="check">
          <input type="checkbox" checked={used} onchange={() => onchange({ used: !used })} />
          {t.sheet(sheet.name)}
        </label>
      {/if}
    </div>
    {#if used}
      <label class="row note">
        {t.firstLine}
        <select bind:value={() => firstLine, (line) => onchange({ firstLine: line })}>
          {#each sheet.rows as { line } (line)}<option value={line}>{line}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if used}
    <div class="scrolling">
      <table>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">{t.line}</span></th>
            {#each columns as { role, tag }, at (at)}
              <th scope="col">
                <select aria-label={t.column(at + 1)} bind:value={() => role, (chosen) => assign(at, chosen)}>
                  {#if role === 'unclear'}<option value="unclear">{t.unclear}</option>{/if}
                  {#each Object.entries(ROLES) as [value, label] (value)}<option {value}>{t[label]}</option>{/each}
                </select>
                {#if role === 'word'}
                  <select
                    aria-label={t.columnTag(at + 1)}
                    title={t.columnTag(at + 1)}
                    bind:value={() => tag ?? '', (chosen) => assign(at, role, chosen || undefined)}
                  >
                    <TagOptions chosen={tag} />
                  </select>
                {/if}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody lang="zh">
          {#each sheet.rows as { line, cells } (line)}
            <tr>
              <td class="note number">{line}</td>
              {#each columns as { role }, at (at)}
                <td class={['clipped', { note: line < firstLine || role === 'ignored' }]}>{cells[at]}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</section>

<style>
  .scrolling {
    position: relative;
    overflow-x: auto;
  }

  th {
    padding-inline: 0.25rem;
    white-space: nowrap;
  }

  th:first-child {
    width: 2rem;
  }

  select {
    width: auto;
    max-width: 10rem;
  }

  td {
    max-width: 10rem;
    padding-block: 0.125rem;
  }
</style>
