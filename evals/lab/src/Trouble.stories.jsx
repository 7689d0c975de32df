// Stories that crash, stall or answer back.
import React from 'react';
import { action } from 'storybook/actions';
import { useArgs, useEffect } from 'storybook/preview-api';
import { expect } from 'storybook/test';

export default { title: 'Trouble', args: { n: 1 }, render: ({ n }) => <p>n is {n}</p> };

// Open, unless a test has put a promise there.
const gate = async () => {
  await window.gate;
};

export const Crash = {
  render: ({ n }) => {
    if (n === 13) throw new Error('13 is unlucky');
    return <p>n is {n}</p>;
  },
};

export const AlwaysCrashes = {
  render: ({ n }) => {
    throw new Error(`This story never renders, not even for ${n}`);
  },
};

// Passes once n is 2.
export const FailingPlay = { play: ({ args }) => expect(args.n).toBe(2) };

export const SlowPlay = { play: () => new Promise((resolve) => setTimeout(resolve, 2000)) };

export const HeldPlay = { play: gate };

export const HeldLoader = { loaders: [gate] };

export const MountInPlay = {
  play: async ({ mount }) => {
    await mount();
    await gate();
  },
};

export const Clamp = {
  render: function Clamped({ n }) {
    const [, updateArgs] = useArgs();
    useEffect(() => {
      if (n > 10) updateArgs({ n: 10 });
    }, [n]);
    return <p>n is {n}</p>;
  },
};

// Storybook infers no controls for a render function that takes no args.
export const IgnoresArgs = { render: () => <p>No args here</p> };

export const Actions = {
  render: ({ n }) => <button onClick={() => action('pressed')(n, { unit: 'px' })}>Press</button>,
};
