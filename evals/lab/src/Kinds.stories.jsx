import { caption } from './caption';

// Its docs page renders, unlike that of Odd.
export default { title: 'Kinds', tags: ['autodocs'], render: caption };

const choice = (control) => ({ control, options: ['red', 'green', 'blue'] });

export const All = {
  args: {
    flag: true,
    text: 'Hello',
    color: '#ff0000',
    count: 3,
    rating: 4.3,
    day: Date.UTC(2030, 0, 2),
    select: 'red',
    radio: 'red',
    inlineRadio: 'red',
    check: ['red'],
    inlineCheck: ['red'],
    multiSelect: ['red'],
    list: ['a', 'b'],
    box: { width: 1, label: 'lid' },
  },
  argTypes: {
    flag: { control: 'boolean' },
    text: { control: 'text', description: 'Any text' },
    color: { control: 'color' },
    count: { control: { type: 'number', min: 0, max: 10, step: 2 } },
    rating: { control: { type: 'range', min: 0, max: 5, step: 0.1 } },
    day: { control: 'date' },
    select: choice('select'),
    radio: choice('radio'),
    inlineRadio: choice('inline-radio'),
    check: choice('check'),
    inlineCheck: choice('inline-check'),
    multiSelect: choice('multi-select'),
    list: { control: 'object' },
    box: { control: 'object' },
  },
};

export const Unset = { argTypes: All.argTypes };

export const Conditional = {
  args: { advanced: false, label: 'Plain' },
  argTypes: { margin: { control: 'number', if: { arg: 'advanced' } } },
};

export const DeclaredTypes = {
  args: { sizes: [1, 2], owner: { name: 'Shop' }, width: 10 },
  argTypes: {
    sizes: { control: 'object', type: { name: 'array', value: { name: 'number' } } },
    owner: {
      control: 'object',
      type: {
        name: 'object',
        value: {
          name: { name: 'string', required: true },
          role: { name: 'enum', value: ['admin', 'guest'] },
        },
      },
    },
    width: {
      control: 'object',
      type: { name: 'union', value: [{ name: 'number' }, { name: 'string' }] },
    },
  },
};

export const LongValues = {
  args: { essay: '🙂 word '.repeat(200), rows: [...Array(500).keys()] },
};

export const NoControls = {};

// The Manager cannot see the initial value, since it is a function.
const [star, heart] = [() => '★', () => '♥'];
export const MappedFunction = {
  args: { icon: star, link: { text: 'Send', run: star } },
  argTypes: {
    icon: { type: 'function', control: 'select', options: ['star', 'heart'], mapping: { star, heart } },
  },
};
