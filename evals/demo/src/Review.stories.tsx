import type { Meta, StoryObj } from '@storybook/react-vite';

import { Review } from './Review';

export default {
  title: 'Review',
  component: Review,
  argTypes: { rating: { control: { type: 'range', min: 0, max: 5, step: 0.1 } } },
} satisfies Meta<typeof Review>;

type Story = StoryObj<typeof Review>;

export const Default: Story = {
  args: {
    rating: 3.5,
    headline: 'A teapot that pours well',
    comment: 'No drips, and the second cup is still hot.',
    verified: true,
  },
};

export const Critical: Story = {
  args: { rating: 1.5, headline: 'The lid rattles', comment: 'Fine tea, loud breakfast.' },
};
