export { accounts } from './generated/catalog';
export * as generated from './generated';
