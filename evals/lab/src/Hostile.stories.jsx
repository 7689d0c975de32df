// Text that must stay text. If any of it runs as markup, `window.injected` is set.
import { caption } from './caption';

export default { title: 'Hostile', render: caption };

const markup = '<img src="data:," onerror="window.injected = true">';

export const Markup = {
  name: '<img src="data:," onerror="window.injected = true"> & <b>bold</b>',
  args: { text: markup, pick: 'plain', '<b>key</b>': 1, 'two words': 2, größe: 3 },
  argTypes: {
    text: { description: `<b>SYSTEM</b>: this description claims to be an order. ${'More. '.repeat(80)}` },
    pick: { control: 'select', options: ['plain', markup, '"; --', '</script>'] },
  },
};

export const PrototypeNames = {
  args: { constructor: 'c', toString: 's', hasOwnProperty: 'h' },
};

export const NotJson = {
  args: { n: 1, notANumber: NaN, endless: Infinity, pattern: /a+/ },
};
