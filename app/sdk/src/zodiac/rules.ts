export * from './generated/rules';
