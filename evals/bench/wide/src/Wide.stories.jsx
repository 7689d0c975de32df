export default { title: 'Wide', render: ({ count }) => <output>{count}</output> };

const KINDS = [
  [{ control: 'text' }, 'Some text'],
  [{ control: 'boolean' }, true],
  [{ control: { type: 'range', min: 0, max: 10, step: 0.5 } }, 2],
  [{ control: 'color' }, '#336699'],
  [{ control: 'radio', options: ['small', 'medium', 'large'] }, 'small'],
  [{ control: 'object' }, { top: 1, left: 2 }],
];

function wide(controls, options) {
  const icons = Array.from({ length: options }, (_, at) => `icon-${at}`);
  const argTypes = { count: { control: 'number' }, icon: { control: 'select', options: icons } };
  const args = { count: 0, icon: icons[0] };
  for (let at = 2; at < controls; at++) {
    const [argType, value] = KINDS[at % KINDS.length];
    argTypes[`prop${at}`] = { ...argType, description: `What prop ${at} does to the component` };
    args[`prop${at}`] = value;
  }
  // A condition has to be evaluated again for every change of a value.
  argTypes.prop2.if = { arg: 'icon' };
  return { argTypes, args };
}

export const Empty = {};
export const Once = wide(60, 2_300);
export const Tenfold = wide(600, 23_000);
