export * from './airdrop';
export * from './client';
export * from './error';
