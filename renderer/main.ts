import { mount } from 'svelte';
import { connect } from './shared/state/service.svelte.ts';
import { workspace } from './shared/state/workspace.svelte.ts';
import App from './shell/App.svelte';
import { logPageBugs, sendPageBugs } from './shell/bugs.ts';
import './shared/styles/tokens.css';
import './shared/styles/elements.css';
import './shared/styles/controls.css';
import './shared/styles/layout.css';

logPageBugs();
connect({
  changed() {
    sendPageBugs();
    void workspace.reload();
  },
  advanced: workspace.advance,
});
mount(App, { target: document.body });
