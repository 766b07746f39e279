<!-- @component A row of views, of which one is on show. -->
<script lang="ts" generics="Name extends string">
  interface Props {
    label: string;
    tabs: { name: Name; title: string }[];
    current: Name;
  }

  let { label, tabs, current = $bindable() }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as { name, title } (name)}
    <button aria-current={name === current} onclick={() => (current = name)}>{title}</button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.125rem;
  }

  button,
  button:hover:enabled {
    margin-bottom: -1px;
    padding: 0.5rem 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
  }

  button:hover:enabled {
    color: var(--ink);
  }

  button[aria-current='true']:enabled {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
