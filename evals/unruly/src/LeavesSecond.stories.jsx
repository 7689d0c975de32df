import { leaves } from './leaves.js';

export default { title: 'Leaves Second', tags: ['leaves'] };

export const Story = { ...leaves };
