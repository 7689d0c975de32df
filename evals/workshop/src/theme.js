export const themes = {
  light: { background: '#fff', color: '#111' },
  dark: { background: '#111', color: '#eee' },
};
