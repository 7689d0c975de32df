import { caption } from './caption';

export default { title: 'Globals', render: caption };

const viewport = (name, width, height) => ({ name, styles: { width, height } });

export const Defaults = {};

export const Configured = {
  parameters: {
    viewport: {
      options: {
        watch: viewport('Watch', '200px', '240px'),
        kiosk: viewport('Kiosk', '600px', '400px'),
      },
    },
    backgrounds: {
      options: { sand: { name: 'Sand', value: '#f4e9d0' }, sky: { name: 'Sky', value: '#d6ecff' } },
    },
  },
};

export const ViewportDisabled = { parameters: { viewport: { disable: true } } };
export const BackgroundsDisabled = { parameters: { backgrounds: { disable: true } } };
export const OutlineDisabled = { parameters: { outline: { disable: true } } };
export const ThemesDisabled = { parameters: { themes: { disable: true } } };
export const PinnedTheme = { globals: { theme: 'night' } };
export const PinnedBackgrounds = { globals: { backgrounds: { value: 'dark' } } };
export const ThemeOverride = { parameters: { themes: { themeOverride: 'night' } } };
