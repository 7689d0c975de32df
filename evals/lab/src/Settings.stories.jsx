import React from 'react';
import { action } from 'storybook/actions';

import { caption } from './caption';

export default { title: 'Settings', args: { label: 'Sign in', secret: 'swordfish-4711' } };

export const Disabled = { render: caption, parameters: { webmcp: { disable: true } } };

// Leaks its secret in the two ways that a story can: an action and an error.
export const Excluded = {
  args: { crash: false },
  parameters: { webmcp: { exclude: ['secret'] } },
  render: ({ label, secret, crash }) => {
    if (crash) throw new Error(`The key ${secret} was refused`);
    return <button onClick={() => action('submit')({ label, secret })}>{label}</button>;
  },
};

function Farewell({ secret }) {
  React.useEffect(() => () => action('close')(secret), []);
  return <p>Logs its secret as it goes</p>;
}

export const ExcludedUntilGone = {
  parameters: Excluded.parameters,
  render: ({ secret }) => <Farewell secret={secret} />,
};
