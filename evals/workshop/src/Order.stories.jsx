import React from 'react';

export default { title: 'Order', render: (args) => <p data-args>{JSON.stringify(args)}</p> };

const args = { note: 'none', count: 1, size: 'small', speed: 'slow' };
const argTypes = {
  size: { control: 'radio', options: ['small', 'medium', 'large'] },
  speed: { control: 'radio', options: ['slow', 'fast', 'faster'] },
};

// A test can hold its render, by putting a promise in `window.gate`.
export const Held = { args, argTypes, loaders: [() => window.gate] };

// It has the same args, so it would take any that were meant for the story above.
export const Other = { args, argTypes };

export const Callbacks = {
  args: { menu: { title: 'File', onOpen: () => 'opened', items: [{ name: 'Save', run: () => 'saved' }] } },
  render: ({ menu }) => <p>{[menu.title, menu.onOpen?.(), menu.items[0]?.name, menu.items[0]?.run?.()].join(' ')}</p>,
};

export const Dated = { args: { due: Date.UTC(2030, 0, 2, 12) }, argTypes: { due: { control: 'date' } } };
