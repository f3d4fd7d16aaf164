// Everything here is left out of the first page's script.

export { Copyable } from './Copyable';
export { signOut } from './door';
export { FeeFunding, useBrowserKey } from './Funding';
export { createPasskey, ownerKeyOf, passkeyProblem } from './passkey';
export { UnpaidError, isShortOfSol, sponsorFirst, sponsorOf } from './payment';
export { PlayNow } from './PlayNow';
export { RecoveryInput } from './RecoveryInput';
export { renewSession } from './session';
export { FEE_FLOAT_LAMPORTS, holdRecoveryKey, signerOf } from './signer';
export { useTerms } from './Terms';
