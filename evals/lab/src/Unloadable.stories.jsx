import { caption } from './caption';

export default { title: 'Trouble/Unloadable', render: caption };

export const Default = { args: { n: 1 } };

throw new Error('This module throws on import');
