import { Badge, Dot } from './Badge';

const tones = Array.from({ length: 11 }, (_, at) => `"tone${at}"`);

export default {
  title: 'Badge',
  component: Badge,
  subcomponents: { Dot },
  tags: ['autodocs'],
  args: { label: 'New' },
  argTypes: { tone: { table: { type: { summary: tones.join(' | ') } } } },
};

export const Plain = {};

export const Sale = { args: { label: 'Sale' } };

export const Fetched = { loaders: [() => new Promise((go) => setTimeout(go, 100))] };
