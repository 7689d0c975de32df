import React from 'react';

export default { title: 'Prices' };

export const Tea = {
  loaders: [() => fetch('prices.json').then((response) => response.json())],
  render: (_, { loaded }) => <p>Tea costs {loaded.tea}</p>,
};
