export * from './airdrop-files';
export * from './checkout';
export * from './deployment-file';
export * from './endpoints';
export * from './environment';
export * from './keypair-file';
export * from './log';
export * from './text';
