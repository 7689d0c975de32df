import { fileURLToPath } from 'node:url';

const worker = fileURLToPath(import.meta.resolve('msw/mockServiceWorker.js'));

export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.stories.jsx'],
  staticDirs: [{ from: worker, to: '/mockServiceWorker.js' }],
  addons: ['storybook-addon-webmcp'],
  core: { disableWhatsNewNotifications: true },
  viteFinal: (config) => ({ ...config, optimizeDeps: { ...config.optimizeDeps, entries: ['src/*.jsx', '.storybook/preview.js'] } }),
};
