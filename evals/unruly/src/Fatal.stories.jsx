// Each of these takes its page with it. The fine ones come before and after them.
import React, { useEffect } from 'react';

export default { title: 'Fatal' };

const Fine = { render: () => <p>Fine</p> };

export const First = { ...Fine };
export const Loops = {
  ...Fine,
  play: () => {
    for (;;);
  },
};
export const LoopsOnLeaving = {
  render: function Leaving() {
    useEffect(
      () => () => {
        for (;;);
      },
      [],
    );
    return <p>Leaving</p>;
  },
};
export const EatsMemory = {
  ...Fine,
  play: () => {
    window.hoard = [];
    for (;;) window.hoard.push(new Array(1e6).fill(0.5));
  },
};
export const ReloadsThePage = { ...Fine, play: () => location.reload() };
export const Last = { ...Fine };
