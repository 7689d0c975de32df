// Awkward declarations that real Storybooks contain.
import React from 'react';

import { caption } from './caption';

export default { title: 'Odd', tags: ['autodocs'], render: caption };

const select = (options) => ({ control: 'select', options });
const range = (min, max, step) => ({ control: { type: 'range', min, max, step } });

// The keys are on offer; the elements behind them stay in the preview.
export const MappedChecks = {
  args: { marks: ['tick'] },
  argTypes: {
    marks: {
      control: { type: 'check', labels: { tick: 'Yes' } },
      options: ['tick', 'cross'],
      mapping: { tick: <span>✓</span>, cross: <span>✗</span> },
    },
  },
};

// `paper` has nothing that an agent could name; `fold` takes 2 or 3.
export const ObjectOptions = {
  argTypes: { paper: select([{ w: 210 }, { w: 297 }]), fold: select({ Half: 2, Third: 3 }) },
};

// Four distinct options, since undefined is the absence of one.
export const EmptyOptions = {
  args: { trim: 'gold' },
  argTypes: { trim: select([undefined, null, '', 'undefined', 'gold']) },
};

// `gear` lists what Object.values gives for a numeric TypeScript enum.
export const NumericOptions = {
  args: { gear: 0 },
  argTypes: {
    gear: select(['Park', 'Drive', 0, 1]),
    lanes: { control: 'radio', options: [1, '1', 2] },
  },
};

// Three mistakes, each leaving a row without an input.
export const NoOptions = {
  args: { locked: true },
  argTypes: {
    locked: { control: 'radio' },
    crew: { control: { type: 'select', options: ['day', 'night'] } },
    note: { control: 'string' },
  },
};

// `odd` stops at 1, 3, 5, 7 and 9; `depth` is unbounded.
export const Steps = {
  args: { odd: 3, gain: 0.3 },
  argTypes: {
    odd: range(1, 9, 2),
    gain: range(-1, 1, 0.1),
    bare: { control: 'range' },
    depth: { control: { type: 'number', max: Infinity } },
  },
};

// The channel turns `memo` into a Date on its way, although it is text.
export const Dates = {
  args: { due: new Date('1970-01-02'), sent: '2030-01-02', memo: '2030-01-02T03:04:05.000Z' },
  argTypes: { due: { control: 'date' }, sent: { control: 'date' }, memo: { control: 'text' } },
};

// The panel tests `pin` before it is mapped, and `units` as the story sees it.
export const Conditions = {
  args: { pin: 'on', angle: 5, inches: 2 },
  argTypes: {
    pin: { control: 'radio', options: ['on', 'off'], mapping: { on: 'PINNED' } },
    angle: { control: 'number', if: { arg: 'pin', eq: 'on' } },
    inches: { control: 'number', if: { global: 'units', eq: 'imperial' } },
  },
};

// Two tests in one condition make Storybook throw before the story is prepared. They also
// crash this file's docs page, which evaluates the conditions of stories that it does not show.
export const BrokenCondition = {
  tags: ['!autodocs'],
  args: { a: 1, b: 2 },
  argTypes: { b: { if: { arg: 'a', exists: true, eq: 1 } } },
};

// Keys with dots, keys that name methods, and two rows with one label.
export const OddNames = {
  args: {
    'frame.width': 1,
    'frame.height': 2,
    '--ink': 'red',
    'aria-label': 'x',
    length: 3,
    get: 'g',
    items: 'i',
    keys: 'k',
  },
  argTypes: { 'frame.width': { name: 'Size' }, 'frame.height': { name: 'Size' } },
};

// Too many to publish, yet each is legal.
export const ManyOptions = {
  args: { glyph: 'glyph-2299' },
  argTypes: { glyph: select([...Array(2300).keys()].map((number) => `glyph-${number}`)) },
};

// Neither arg survives a trip through JSON.
export const Lossy = {
  args: { action: { text: 'Send', run: () => 1 }, children: <em>hi</em> },
};

// Only the panel enforces these locks; Storybook's API ignores them.
export const Locked = {
  args: { a: 1, b: 2, c: 3, d: 4 },
  argTypes: {
    a: { table: { readonly: true } },
    b: { control: false },
    c: { table: { disable: true } },
  },
  parameters: { controls: { exclude: ['d'] } },
};

// No args: only the globals of preview.js.
export const Toolbar = {};

// The viewport is in its short form, a string.
export const PinnedViewport = { globals: { units: 'imperial', viewport: 'mobile1' } };

// Outlasts the wait for a silent Storybook, on every render.
export const SlowLoader = {
  tags: ['!autodocs'],
  args: { n: 1 },
  loaders: [() => new Promise((resolve) => setTimeout(resolve, 2500))],
};

// Has a control here, and none on the docs page that embeds it.
export const DocsEntry = { args: { n: 1 } };
