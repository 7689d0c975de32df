// For the command's tests. It does not have our addon.
export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.stories.jsx'],
  addons: ['@storybook/addon-a11y'],
};
