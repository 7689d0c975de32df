// Each starts with the storage that the person had, whatever the others write. All are healthy.
import React from 'react';
import { expect, spyOn } from 'storybook/test';

export default { title: 'Storage', render: () => <p>Stored</p>, parameters: { a11y: { test: 'off' } } };

const result = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));

async function readsThenWrites() {
  await expect([localStorage.mine, sessionStorage.getItem('mine')]).toEqual(['local', 'session']);
  await expect(Object.keys(localStorage)).not.toContain('key');
  await expect(document.cookie).toBe('mine=cookie');
  const database = await result(indexedDB.open('mine'));
  const store = database.transaction('notes', 'readwrite').objectStore('notes');
  await expect([database.name, await result(store.getAll())]).toEqual(['mine', ['kept']]);

  await result(database.transaction('notes', 'readwrite').objectStore('notes').put('new', 2));
  await result(indexedDB.open('theirs'));
  localStorage.clear();
  localStorage.setItem('key', 1);
  sessionStorage.mine = 'changed';
  document.cookie = 'mine=; max-age=0';
  await cookieStore.set('other', 'one');
  await expect([localStorage.getItem('key'), localStorage.key(0), localStorage.length]).toEqual(['1', 'key', 1]);
  await expect(document.cookie).toBe('other=one');
}
export const First = { tags: ['seeded'], play: readsThenWrites };
export const Second = { ...First, tags: ['seeded'] };

async function readsThenWipesCaches() {
  await expect(await caches.keys()).toEqual(['mine']);
  const response = await caches.match('./note');
  await expect([response instanceof Response, await response.text()]).toEqual([true, 'cached']);
  await caches.delete('mine');
  await (await caches.open('theirs')).put('./note', new Response('changed'));
  await expect([await caches.has('mine'), await (await caches.match('./note')).text()]).toEqual([false, 'changed']);
}
export const FirstCaches = { tags: ['seeded'], play: readsThenWipesCaches };
export const SecondCaches = { ...FirstCaches, tags: ['seeded'] };

async function readsThenWipesFiles() {
  const root = await navigator.storage.getDirectory();
  await expect([root instanceof FileSystemDirectoryHandle, await Array.fromAsync(root.keys())]).toEqual([true, ['mine']]);
  const note = await (await root.getDirectoryHandle('mine')).getFileHandle('note');
  await expect(await (await note.getFile()).text()).toBe('filed');
  await root.removeEntry('mine', { recursive: true });
  await root.getFileHandle('theirs', { create: true });
  await expect(await Array.fromAsync((await navigator.storage.getDirectory()).keys())).toEqual(['theirs']);
}
export const FirstFiles = { tags: ['seeded'], play: readsThenWipesFiles };
export const SecondFiles = { ...FirstFiles, tags: ['seeded'] };

export const Spies = {
  play: () => {
    const spy = spyOn(Storage.prototype, 'getItem').mockReturnValue('mocked');
    expect(localStorage.getItem('any')).toBe('mocked');
    spy.mockRestore();
  },
};

export const ServiceWorker = {
  loaders: async () => {
    await navigator.serviceWorker.register('./mocks.js');
    if (!navigator.serviceWorker.controller) {
      await new Promise((go) => navigator.serviceWorker.addEventListener('controllerchange', go));
    }
  },
  play: async () => expect(await (await fetch('./api/name')).text()).toBe('Ada'),
};
