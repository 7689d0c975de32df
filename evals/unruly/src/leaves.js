// A story that leaves something everywhere outside the page, and fails if it finds another's.
import { expect } from 'storybook/test';

export const leaves = {
  render: () => 'Leaves',
  play: async () => {
    const files = await navigator.storage.getDirectory();
    const found = [
      ...(await caches.keys()),
      ...(await navigator.serviceWorker.getRegistrations()),
      ...(await Array.fromAsync(files.keys())),
      (await fetch('session')).ok,
    ];
    await caches.open('left');
    await navigator.serviceWorker.register('worker.js');
    await files.getFileHandle('left', { create: true });
    await fetch('login');
    await expect(found.filter(Boolean)).toEqual([]);
  },
};
