import React from 'react';

export default { title: 'Hostile' };

export const Text = {
  name: '<img src=x onerror=alert(1)> **bold** ]]> \u001b[31m `tick`',
  render: () => <p>Hostile</p>,
  play: () => {
    throw new Error(
      '</script><script>alert(1)</script> [link](x) @team ]]> `tick` \u001b]0;title\u0007 \u009b2J \ud800\n::error::forged',
    );
  },
};
