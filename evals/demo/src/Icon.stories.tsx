import type { Meta, StoryObj } from '@storybook/react-vite';

import { Icon } from './Icon';

export default {
  title: 'Icon',
  component: Icon,
  argTypes: {
    name: { control: 'select' },
    size: { control: { type: 'range', min: 16, max: 160, step: 8 } },
    color: { control: 'color' },
  },
} satisfies Meta<typeof Icon>;

export const Default: StoryObj<typeof Icon> = { args: { name: 'heart', size: 96, filled: false } };
