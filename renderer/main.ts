import { mount } from 'svelte';
import App from './shell/App.svelte';
import { connect } from './state/service.svelte.ts';
import { workspace } from './state/workspace.svelte.ts';
import './styles/tokens.css';
import './styles/elements.css';
import './styles/controls.css';
import './styles/layout.css';

connect({ changed: workspace.reload, advanced: workspace.advance });
mount(App, { target: document.body });
