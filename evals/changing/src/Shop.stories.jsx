import React from 'react';
import { createPortal } from 'react-dom';
import { Button } from './Button.jsx';

export default { title: 'Shop' };

export const Order = { args: { label: 'Order' }, render: (args) => <Button {...args} /> };
export const Heading = { render: () => <h1>Cart</h1> };
export const Portal = { render: () => createPortal(<Button label="Close" />, document.body) };
export const Secret = {
  args: { apiKey: 'sk_live_4242' },
  parameters: { webmcp: { exclude: ['apiKey'] } },
  render: ({ apiKey }) => <Button label={apiKey} />,
};
