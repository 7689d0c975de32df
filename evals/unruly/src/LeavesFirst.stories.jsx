import { leaves } from './leaves.js';

export default { title: 'Leaves First', tags: ['leaves'] };

export const Story = { ...leaves };
