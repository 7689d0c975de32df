export default {
  globalTypes: { theme: { toolbar: { icon: 'mirror', items: ['light', 'dark'] } } },
  initialGlobals: { theme: 'light' },
};
