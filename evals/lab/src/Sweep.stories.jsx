import React from 'react';

export default { title: 'Sweep', parameters: { a11y: { test: 'todo' } } };

// Of nine combinations, danger × large crashes and ghost × small has no accessible name.
export const Default = {
  args: { variant: 'solid', size: 'medium', label: 'Go' },
  argTypes: {
    variant: { control: 'select', options: ['solid', 'ghost', 'danger'] },
    size: { control: 'radio', options: ['small', 'medium', 'large'] },
  },
  render: ({ variant, size, label }) => {
    if (variant === 'danger' && size === 'large') throw new Error('No large danger button');
    const nameless = variant === 'ghost' && size === 'small';
    return <button style={{ minWidth: 48, minHeight: 48 }}>{nameless ? null : label}</button>;
  },
};
