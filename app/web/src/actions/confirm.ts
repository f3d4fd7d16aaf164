// A module of its own, so that the programs' errors and events stay out of the first page's script.
export { confirm } from '@trine/sdk';
