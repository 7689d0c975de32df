import React from 'react';

// Its last line is too faint in the dark theme alone.
export default {
  title: 'Notice',
  args: { text: 'Saved', colour: '#333' },
  render: ({ text, colour }) => (
    <>
      <h1>{text}</h1>
      <p style={{ color: colour }}>This closes by itself.</p>
    </>
  ),
};

export const Saved = {};

export const Sent = { args: { text: 'Sent' } };

export const Paid = { args: { text: 'Paid' } };
