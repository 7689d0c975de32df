// For the tests of a baseline from git. `init` adds our addon.
export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.stories.jsx'],
  addons: [],
  staticDirs: ['../public'],
};
