import { addons, types } from 'storybook/manager-api';

// Only our code is timed, and the Controls panel spends seconds on 23,000 options, even when hidden.
addons.register('no-controls-panel', () => delete addons.getElements(types.PANEL)['addon-controls']);
