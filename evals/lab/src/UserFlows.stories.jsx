// Names and tags for search.
import { caption } from './caption';

export default { title: 'UserFlows/App', render: caption };

export const SignIn = { tags: ['flow'] };
export const CheckOut = { tags: ['flow'] };
export const Dessert = { name: 'Crème brûlée' };
export const NotInSidebar = { tags: ['!dev'], args: { n: 1 } };
