import React from 'react';

export default { title: 'Faulty' };

const Nameless = () => <button className="nameless" style={{ width: 40, height: 40 }} />;

export const Strict = { render: Nameless, parameters: { a11y: { test: 'error' } } };
export const Lenient = { render: Nameless, tags: ['lenient'] };
export const InTheDark = {
  render: (_, { globals }) => {
    if (globals.theme === 'dark') throw new Error('Too dark');
    return <p>Light enough</p>;
  },
};
export const Secret = {
  args: { token: 'swordfish-1234' },
  parameters: { webmcp: { exclude: { token: true } } },
  render: ({ token }) => <p>{token}</p>,
  play: ({ args }) => {
    throw new Error(`Refused ${args.token}`);
  },
};
export const Disabled = { ...Secret, parameters: { webmcp: { disable: true } } };
