<script lang="ts">
  import { host, language, locale, Remembered } from '../shared/index.ts';
  import { t } from './messages.ts';

  const THEMES = ['system', 'light', 'dark'] as const;
  const theme = new Remembered<(typeof THEMES)[number]>('theme', 'system');

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
    document.documentElement.lang = locale();
    host.setLanguage(language.value);
  });
</script>

<div>
  <select aria-label={t.language} bind:value={language.value}>
    <option value="en" lang="en">English</option>
    <option value="zh" lang="zh-Hans">简体中文</option>
  </select>
  <select aria-label={t.theme} bind:value={theme.value}>
    {#each THEMES as name (name)}<option value={name}>{t[name]}</option>{/each}
  </select>
</div>

<style>
  div {
    display: flex;
    justify-content: space-between;
  }

  select {
    padding-inline: 0.25rem;
    border-color: transparent;
    background: var(--sunken);
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
</style>
