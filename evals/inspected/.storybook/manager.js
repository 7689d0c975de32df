import { addons } from 'storybook/manager-api';

// Read at run time, so that one build serves both settings.
if (localStorage.getItem('lab-read-only')) {
  addons.setConfig({ webmcp: { readOnly: true } });
}
