// No argTypes: every control comes from the component's types.
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';

import { Parcel } from './Parcel';

export default {
  title: 'Typed',
  component: Parcel,
  args: { label: 'Books', speed: 'standard' },
} satisfies Meta<typeof Parcel>;

type Story = StoryObj<typeof Parcel>;

export const Minimal: Story = {};

export const Full: Story = {
  args: {
    priority: 2,
    fragile: true,
    weight: 1.5,
    reference: 'A-1',
    stickers: ['up'],
    contents: [{ name: 'Atlas', quantity: 1 }],
    size: { width: 30, height: 20, padding: { top: 2 } },
    cover: { insured: true, amount: 50 },
    address: { street: '1 Quay', city: 'Porto' },
    children: 'Save',
    onSend: fn(),
  },
};
