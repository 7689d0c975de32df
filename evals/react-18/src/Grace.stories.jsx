import React from 'react';
import { expect } from 'storybook/test';

export default {
  title: 'Grace',
  render: () => <p>Mocked</p>,
  play: async () => expect((await (await fetch('/api/name')).text()).slice(0, 5)).toBe('Grace'),
};

export const Mocked = { parameters: { name: 'Grace' } };
