const remote = process.env.REMOTE_STORYBOOK;

export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.stories.@(jsx|tsx)'],
  addons: [
    '@storybook/addon-a11y',
    '@storybook/addon-docs',
    '@storybook/addon-themes',
    'storybook-addon-webmcp',
  ],
  refs: remote ? { remote: { title: 'Remote', url: remote } } : {},
  core: { disableWhatsNewNotifications: true },
};
