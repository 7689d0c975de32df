import { withThemeByClassName } from '@storybook/addon-themes';

import { withReadout } from './readout';

export default {
  decorators: [
    withReadout,
    withThemeByClassName({ defaultTheme: 'day', themes: { day: 'day', night: 'night' } }),
  ],
  globalTypes: {
    units: {
      description: 'Units',
      toolbar: {
        title: 'Units',
        items: ['metric', 'imperial', { type: 'reset', title: 'Either' }],
      },
    },
    rulers: {
      description: 'Rulers',
      toolbar: {
        title: 'Rulers',
        items: [
          { title: 'Shown', value: true },
          { title: 'Hidden', value: false },
        ],
      },
    },
  },
  // A scan takes longer than all else in a render, so only Sweep has one.
  parameters: { a11y: { test: 'off' } },
  initialGlobals: { rulers: false, units: 'metric' },
};
