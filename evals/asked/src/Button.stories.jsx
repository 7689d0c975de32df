import { Button } from './Button.jsx';

export default { title: 'Button', component: Button };

export const Order = { args: { label: 'Order' } };
export const Cancel = { args: { label: 'Cancel' } };
