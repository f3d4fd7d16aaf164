export type { Claimant } from './airdrop';
export { type ChainProgram, gameProgram, type LocalChain, startChain } from './chain';
export { LOCAL_GAMES } from './games';
export { outsidePrograms } from './setups';
export { sharedStack, type Stack, type StackOptions, startStack } from './stack';
export { Stage } from './stage';
export { until } from './until';
