import React from 'react';

export default {
  globalTypes: { theme: { toolbar: { items: ['day', 'night'] } } },
  initialGlobals: { theme: 'day' },
  decorators: [(Story, { globals }) => <div className={globals.theme}><Story /></div>],
};
