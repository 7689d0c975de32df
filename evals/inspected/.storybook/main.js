export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.stories.jsx'],
  staticDirs: ['../public'],
  addons: ['@storybook/addon-a11y', 'storybook-addon-webmcp'],
  core: { disableWhatsNewNotifications: true },
};
