// Each story writes everywhere, and fails if it finds what another wrote.
import React from 'react';
import { expect } from 'storybook/test';

export default { title: 'Storage' };

const story = {
  render: () => <p>Stores</p>,
  play: async () => {
    const databases = (await indexedDB.databases()).map(({ name }) => name);
    const found = [localStorage.wrote, sessionStorage.wrote, document.cookie.match('wrote')?.[0]];
    localStorage.wrote = sessionStorage.wrote = 'yes';
    document.cookie = 'wrote=yes';
    await new Promise((go) => (indexedDB.open('wrote').onsuccess = go));
    await expect([...found, ...databases].filter(Boolean)).toEqual([]);
  },
};

export const One = { ...story };
export const Two = { ...story };
export const SignedIn = {
  render: () => <p>Account</p>,
  play: () => expect([localStorage.user, document.cookie]).toEqual(['ada', 'seen=1']),
};
