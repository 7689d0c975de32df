// Has the id of a story in the composed Storybook: example-button--primary.
import { caption } from './caption';

export default { title: 'Example/Button', render: caption };

export const Primary = { args: { label: 'Local', local: true } };
