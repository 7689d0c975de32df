export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.stories.jsx'],
  addons: ['storybook-addon-webmcp'],
  core: { disableWhatsNewNotifications: true },
};
