import React from 'react';

import { themes } from '../src/theme';

export default {
  decorators: [
    (Story, { globals }) => (
      <div data-theme={globals.theme} style={themes[globals.theme]}>
        <Story />
      </div>
    ),
  ],
  globalTypes: { theme: { description: 'Theme', toolbar: { title: 'Theme', items: ['light', 'dark'] } } },
  initialGlobals: { theme: 'light' },
};
