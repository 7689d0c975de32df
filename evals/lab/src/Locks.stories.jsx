// `open` can be edited in every story but PanelDisabled; nothing else can.
import { caption } from './caption';

export default { title: 'Locks', render: caption, args: { open: 1 } };

export const ByArgType = {
  args: { controlFalse: 1, controlDisabled: 1, nullType: 1, readOnly: 1, noRow: 1, unmet: 1 },
  argTypes: {
    controlFalse: { control: false },
    controlDisabled: { control: { disable: true } },
    nullType: { control: { type: null } },
    readOnly: { table: { readonly: true } },
    noRow: { table: { disable: true } },
    unmet: { if: { arg: 'open', eq: -1 } },
    noControl: { description: 'Documented, and nothing more' },
    unknownType: { control: { type: 'dial' } },
  },
};

export const ByKind = {
  args: { callback: () => {}, token: Symbol('token'), instance: new Map() },
  argTypes: { upload: { control: { type: 'file', accept: '.png' } } },
};

const filtered = (controls) => ({ args: { shut: 2, shutToo: 3 }, parameters: { controls } });

export const IncludeList = filtered({ include: ['open'] });
export const IncludePattern = filtered({ include: /^op/ });
export const ExcludeList = filtered({ exclude: ['shut', 'shutToo'] });
export const ExcludePattern = filtered({ exclude: /^shut/ });
export const PanelDisabled = filtered({ disable: true });
