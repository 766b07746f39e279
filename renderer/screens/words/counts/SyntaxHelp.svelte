<script lang="ts">
  import { SHAPE_NAMES } from '../../../../main/contract/patterns.ts';
  import { study } from '../../../shared/index.ts';
  import { t } from './syntax-messages.ts';

  /** Each row is some examples, and then their meaning. */
  const sections = $derived([
    {
      title: t.oneWord,
      examples: [
        ['说', '说/v', t.aWord],
        ['/d', '/n*', t.tags],
        ['说*', '?子', t.wildcards],
        [`{${t.name}}`, t.aGroup],
        ['把|将', '(把|将)/p', t.alternatives],
        ['!的', '/!w', t.negation],
        ['\\*', '\\|', '\\/', t.plainSigns],
      ],
    },
    {
      title: t.inConcordance,
      examples: [
        ['/r * 说', t.aSequence],
        ['把 *{1,6} /v', t.aGap],
        [`把 *{1,6} /v <${t.clause}>`, t.withinClause],
        ['~不知道', t.characters],
        ['[word="把|将" & tag="p"] []{1,6} [tag="v.*"]', t.cql],
        ['1:[] "了" 2:[] & 1.word = 2.word', t.labels],
      ],
    },
  ]);

  function search(event: MouseEvent & { currentTarget: HTMLElement }, name: string): void {
    event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
    study.showLines(`<${name}>`);
  }
</script>

<div class="help note">
  {#each sections as { title, examples } (title)}
    <h3>{title}</h3>
    <dl>
      {#each examples as row (row[0])}
        <dt>
          {#each row.slice(0, -1) as typed (typed)}<code>{typed}</code>{/each}
        </dt>
        <dd>{row.at(-1)}</dd>
      {/each}
    </dl>
  {/each}
  <h3>{t.readyPatterns}</h3>
  <p class="row">
    {#each SHAPE_NAMES as name (name)}
      <button type="button" onclick={(event) => search(event, name)}>&lt;{name}&gt;</button>
    {/each}
  </p>
</div>

<style>
  .help {
    display: grid;
    grid-template-columns: fit-content(50%) 1fr;
    gap: 0.25rem 1.5rem;
  }

  h3,
  p {
    grid-column: 1 / -1;
  }

  h3 {
    color: var(--ink);
    font-size: inherit;
  }

  h3:not(:first-child) {
    margin-top: 0.75rem;
  }

  dl {
    display: contents;
  }

  dt {
    display: flex;
    gap: 0.375rem;
    align-items: start;
  }

  code {
    padding-inline: 0.375rem;
    border-radius: 4px;
    background: var(--accent-wash);
    color: var(--ink);
    font: inherit;
    word-spacing: 0.25em;
  }

  button {
    color: var(--ink);
  }
</style>
