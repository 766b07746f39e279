<script lang="ts">
  import { SCREENS } from '../../main/contract/host.ts';
  import { common, Icon, view } from '../shared/index.ts';
  import Backups from './backups/Backups.svelte';
  import DeviceButton from './devices/DeviceButton.svelte';
  import JobTray from './JobTray.svelte';
  import mark from './mark.svg';
  import { t } from './messages.ts';
  import Preferences from './Preferences.svelte';
</script>

<header>
  <p class="brand"><img src={mark} alt="" width="26" height="26" />{t.name} <span>{t.otherName}</span></p>
  <nav aria-label={t.screens}>
    {#each SCREENS as screen (screen)}
      <a href="#{screen}" aria-current={view.screen === screen ? 'page' : undefined}>
        <Icon name={screen} />{common[screen]}
      </a>
    {/each}
  </nav>
  <JobTray />
  <div>
    <div class="spread">
      <div><DeviceButton /></div>
      <Backups />
    </div>
    <Preferences />
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 1rem;
    width: clamp(11.5rem, 18vw, 13.5rem);
    padding: 1.25rem 0.75rem 0.75rem;
    border-right: 1px solid var(--rule);
    background: var(--sunken);
  }

  .brand {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.25rem 0.5rem 0.5rem;
    font: 600 1.125rem var(--face-text);
  }

  .brand span {
    color: var(--ink-soft);
    font-size: 0.875rem;
    font-weight: 400;
  }

  .spread {
    flex-wrap: wrap;
    gap: 0;
  }

  .spread > :first-child {
    flex-basis: auto;
  }

  nav {
    display: grid;
    gap: 2px;
  }

  a {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    padding: 0.45rem 0.75rem;
    border-radius: var(--radius);
    color: var(--ink-soft);
    text-decoration: none;
  }

  a:hover {
    color: var(--ink);
  }

  a[aria-current] {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--rule);
    color: var(--accent);
    font-weight: 600;
  }
</style>
