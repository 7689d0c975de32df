import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';

import { Checkout } from './Checkout';

export default {
  title: 'Flows/Checkout',
  component: Checkout,
  args: { quantity: 2, shipping: 'standard', onOrder: fn() },
  argTypes: { quantity: { control: { type: 'number', min: 1, max: 9 } } },
} satisfies Meta<typeof Checkout>;

type Story = StoryObj<typeof Checkout>;

export const Empty: Story = {};

export const PlaceOrder: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Email'), 'tea@example.com');
    await userEvent.click(canvas.getByRole('button', { name: /Pay/ }));
    await expect(await canvas.findByRole('status')).toHaveTextContent('tea@example.com');
    await expect(args.onOrder).toHaveBeenCalledOnce();
  },
};
