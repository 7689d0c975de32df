// A test edits a copy of the build: its style sheet, and `window.EDITED` in its iframe.html.
import React from 'react';

import './Shop.css';

export default { title: 'Shop' };

const Order = () => <button className="order">Order</button>;

function paint(canvas) {
  const pen = canvas?.getContext('2d');
  pen?.fillRect(window.EDITED ? 60 : 10, 10, 30, 30);
}

let drawings = 0;

export const Button = { render: Order };
export const Page = { render: () => <><h1>Cart</h1><Order /></> };
export const Plain = { render: () => <p>The same</p> };
export const Chart = { render: () => <canvas ref={paint} width={100} height={50} /> };
export const ChartBelow = { render: () => <div style={{ paddingTop: 1500 }}>{Chart.render()}</div> };
export const Noise = {
  render: () => {
    const scatter = (canvas) => {
      // A check replays `Math.random`, but not when the page began or how often it has drawn.
      drawings += 1;
      canvas?.getContext('2d').fillText(`${performance.timeOrigin} ${drawings}`, 10, 10);
    };
    return <canvas ref={scatter} />;
  },
};
export const Breaks = {
  render: () => <p>Pay</p>,
  play: () => {
    if (window.EDITED) throw new Error('The edit broke it');
  },
};
