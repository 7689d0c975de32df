import React from 'react';
import { expect } from 'storybook/test';

export default {
  title: 'Ada',
  render: () => <p>Mocked</p>,
  play: async () => expect((await (await fetch('/api/name')).text()).slice(0, 5)).toBe('Ada'),
};

export const Mocked = { parameters: { name: 'Ada' } };
// It has no handler of its own, so it fails alone.
export const Unmocked = {};
