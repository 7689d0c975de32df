import React from 'react';

/** The render function of stories whose point is their declaration. */
export const caption = (args, { name }) => <p>{name}</p>;
