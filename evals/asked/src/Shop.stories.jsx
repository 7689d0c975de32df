import React from 'react';

export default { title: 'Shop' };

export const Name = { render: () => <h1>{import.meta.env.STORYBOOK_SHOP}</h1> };
export const Logo = { render: () => <img alt="Logo" src="logo.svg" /> };
