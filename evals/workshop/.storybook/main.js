export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.stories.jsx', '../src/*.mdx'],
  addons: ['@storybook/addon-a11y', '@storybook/addon-docs', 'storybook-addon-webmcp'],
  core: { disableWhatsNewNotifications: true },
};
