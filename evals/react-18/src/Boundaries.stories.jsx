// In development, React 18 reports even a caught error to the window.
import React from 'react';

export default { title: 'Boundaries' };

class Boundary extends React.Component {
  state = {};
  static getDerivedStateFromError = () => ({ failed: true });
  render = () => (this.state.failed ? <p role="alert">Try again later</p> : this.props.children);
}
const Broken = () => { throw new Error('meant to fail'); };

export const Caught = { render: () => <Boundary><Broken /></Boundary> };
export const NotCaught = { render: () => <Broken /> };
