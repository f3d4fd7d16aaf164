// Generated from idl/pass.json by `npm run generate`. Do not edit.

import { accountKind, type EventKind, type Refusals } from '../../kinds';
import * as client from './index';

export const accounts = {
  keys: accountKind({
    game: 'pass',
    name: 'Keys',
    discriminator: Uint8Array.of(115, 164, 116, 254, 130, 101, 67, 18),
    decoder: client.getKeysDecoder,
    offsets: { pass: 9 },
  }),
  session: accountKind({
    game: 'pass',
    name: 'Session',
    discriminator: Uint8Array.of(243, 81, 72, 115, 214, 188, 72, 144),
    decoder: client.getSessionDecoder,
    offsets: { pass: 9, key: 41 },
  }),
};

export const keysOffsets = {
  discriminator: 0,
  version: 8,
  pass: 9,
  founder: 41,
  serial: 73,
  bump: 75,
  epoch: 76,
  counter: 80,
  approvedUntil: 88,
  reserved: 96,
  owners: 128,
} as const;

export const sessionOffsets = {
  discriminator: 0,
  version: 8,
  pass: 9,
  key: 41,
  epoch: 73,
  openedAt: 77,
  expiresAt: 85,
  lamports: 93,
  'lamports.cap': 93,
  'lamports.spent': 101,
  reserved: 109,
  grants: 141,
} as const;

export interface Events {
  OwnerAdded: client.OwnerAdded;
  OwnerRemoved: client.OwnerRemoved;
  PassCreated: client.PassCreated;
  SessionClosed: client.SessionClosed;
  SessionOpened: client.SessionOpened;
}

export const events: readonly EventKind[] = [
  {
    name: 'OwnerAdded',
    discriminator: Uint8Array.of(69, 11, 43, 140, 68, 4, 210, 84),
    decoder: client.getOwnerAddedDecoder,
  },
  {
    name: 'OwnerRemoved',
    discriminator: Uint8Array.of(51, 48, 128, 81, 254, 51, 187, 150),
    decoder: client.getOwnerRemovedDecoder,
  },
  {
    name: 'PassCreated',
    discriminator: Uint8Array.of(7, 218, 108, 191, 58, 181, 157, 48),
    decoder: client.getPassCreatedDecoder,
  },
  {
    name: 'SessionClosed',
    discriminator: Uint8Array.of(57, 237, 11, 243, 194, 34, 120, 27),
    decoder: client.getSessionClosedDecoder,
  },
  {
    name: 'SessionOpened',
    discriminator: Uint8Array.of(34, 79, 77, 95, 195, 207, 104, 223),
    decoder: client.getSessionOpenedDecoder,
  },
];

export const refusals: Refusals = {
  6000: { reason: 'Overflow', message: 'The amount is too large. Try a smaller one.' },
  6001: {
    reason: 'Paused',
    message: 'The game is paused. Claims and withdrawals still work; try this again later.',
  },
  6002: {
    reason: 'PriceAboveLimit',
    message: 'The price is now above the limit that you signed. Get a new quote.',
  },
  6003: {
    reason: 'NotUpgradeAuthority',
    message: "Only the program's upgrade authority can set the game up.",
  },
  6004: { reason: 'NotAuthority', message: "Only the game's authority can do this." },
  6005: {
    reason: 'NotNominated',
    message: "This wallet has not been nominated as the game's authority.",
  },
  6006: {
    reason: 'SettingsNotDue',
    message: 'The announced settings cannot apply until their delay has passed.',
  },
  6007: {
    reason: 'DelayOutOfBounds',
    message: 'The settings delay must be from 1 minute to 30 days.',
  },
  6008: {
    reason: 'LeadOutOfBounds',
    message: 'The beacon lead must be from 10 seconds to 10 minutes.',
  },
  6009: { reason: 'TimeScaleOutOfBounds', message: 'The time scale must be from 1 to 1,440.' },
  6010: {
    reason: 'BadBaseUri',
    message:
      'The base URI must be at most 150 printable ASCII characters, with no spaces, and end in a slash.',
  },
  6011: { reason: 'WrongRentPayer', message: 'Rent can only go back to the wallet that paid it.' },
  6012: { reason: 'RoundZero', message: 'Rounds are numbered from 1.' },
  6013: {
    reason: 'CoordinateTooLarge',
    message: "A coordinate of the signature is not below the field's modulus.",
  },
  6014: { reason: 'PointOffCurve', message: 'The signature is not a point on the curve.' },
  6015: { reason: 'PointAtInfinity', message: 'The signature is the point at infinity.' },
  6016: {
    reason: 'WrongHint',
    message: 'A hint does not fit this round. Compute the hints again.',
  },
  6017: { reason: 'WrongSignature', message: "This is not the beacon's signature for this round." },
  6018: {
    reason: 'BadProvider',
    message:
      'A beacon needs a key, a genesis time and a period of at most an hour; Switchboard needs one of its own program ids.',
  },
  6019: {
    reason: 'WrongProvider',
    message: 'This is not the randomness provider that applies here.',
  },
  6020: {
    reason: 'WrongProviderKind',
    message: 'This step belongs to the other kind of randomness provider.',
  },
  6021: { reason: 'NoDraw', message: 'This account has no pending draw.' },
  6022: { reason: 'DrawNotDue', message: 'The draw is not due yet. Wait for its time.' },
  6023: {
    reason: 'DrawNotFulfilled',
    message: "The draw's randomness has not arrived. Post its round, or wait for the oracle.",
  },
  6024: { reason: 'WrongRound', message: 'This is not the round that the draw is bound to.' },
  6025: { reason: 'DrawNotSooner', message: 'That would not bring the draw forward.' },
  6026: { reason: 'DrawAlreadyBound', message: 'The draw already has its randomness account.' },
  6027: { reason: 'DrawNotBound', message: 'The draw is not waiting on a randomness account.' },
  6028: {
    reason: 'DrawCannotMove',
    message: 'A draw moves to a new provider only after its own has been silent for 7 days.',
  },
  6029: {
    reason: 'NotOracleOperator',
    message: 'Only the oracle operator can bind a draw, to an account that it controls.',
  },
  6030: {
    reason: 'NotSwitchboardAccount',
    message: 'This is not a randomness account of the Switchboard program.',
  },
  6031: {
    reason: 'WrongQueue',
    message: 'The randomness account is on another Switchboard queue.',
  },
  6032: {
    reason: 'RandomnessNotFresh',
    message: 'Commit the randomness account in the same transaction that binds it.',
  },
  6033: {
    reason: 'RandomnessAlreadyRevealed',
    message: 'The randomness account has already been revealed. Commit a new one.',
  },
  6034: {
    reason: 'WrongRandomnessAccount',
    message: 'This is not the randomness account that the draw is bound to.',
  },
  6035: {
    reason: 'RandomnessRecommitted',
    message: 'The randomness account was committed again after it was bound.',
  },
  6036: {
    reason: 'RandomnessNotRevealed',
    message: 'The randomness account has not been revealed yet.',
  },
  6037: { reason: 'MintTooManyDecimals', message: 'A mint may have at most 9 decimals.' },
  6038: { reason: 'MintHasTransferFee', message: 'A mint with a transfer fee cannot be used.' },
  6039: { reason: 'MintHasTransferHook', message: 'A mint with a transfer hook cannot be used.' },
  6040: {
    reason: 'MintHasPermanentDelegate',
    message: 'A mint with a permanent delegate cannot be used.',
  },
  6041: {
    reason: 'MintNotTransferable',
    message: 'A mint whose tokens cannot be transferred cannot be used.',
  },
  6042: { reason: 'MintHasCloseAuthority', message: 'A mint that can be closed cannot be used.' },
  6043: {
    reason: 'MintHasDefaultState',
    message: 'A mint that sets a default account state cannot be used.',
  },
  6044: { reason: 'MintIsPausable', message: 'A mint that can be paused cannot be used.' },
  6045: {
    reason: 'MintHasScaledAmounts',
    message: 'A mint with interest or scaled amounts cannot be used.',
  },
  6046: {
    reason: 'MintHasConfidentialTransfers',
    message: 'A mint with confidential transfers cannot be used.',
  },
  6047: {
    reason: 'MintHasUnknownExtension',
    message: 'The mint has a Token-2022 extension that is not supported.',
  },
  6048: {
    reason: 'WrongAddress',
    message: 'An account is not at the address that this action derives for it.',
  },
  6049: { reason: 'NotNftHolder', message: 'This wallet does not hold the NFT.' },
  6050: {
    reason: 'NotInCollection',
    message: "The NFT is not a verified member of this game's collection.",
  },
  6051: {
    reason: 'DrawNotExpired',
    message: 'A draw expires 30 days after it was due. Settle it, or wait until then.',
  },
  6052: {
    reason: 'NotDrawOwner',
    message: 'Only its owner can give up this draw for its worst result.',
  },
  6053: {
    reason: 'RandomnessTooLate',
    message:
      "The provider's randomness would come less than 7 days before this draw expires. Wait for a pending draw to expire; a new one needs the studio to name a working provider.",
  },
  6054: {
    reason: 'ProviderInFuture',
    message:
      "This beacon's schedule cannot be real: its genesis, or a round that it has published, is in the future. Check its genesis time and period.",
  },
  6055: {
    reason: 'BadCollectionName',
    message: "A collection's name must be one line of at most 32 bytes.",
  },
  6056: {
    reason: 'BadCollectionSymbol',
    message: "A collection's symbol must be at most 10 printable ASCII characters, with no spaces.",
  },
  6057: {
    reason: 'RoyaltyOutOfBounds',
    message: 'A royalty must be at most 1,000 basis points (10%).',
  },
  6058: { reason: 'RoyaltyNeedsRecipient', message: 'A royalty above 0 needs a recipient.' },
  6059: {
    reason: 'CollectionExists',
    message:
      'The collection already exists, so announce this change and wait for the settings delay.',
  },
  6060: {
    reason: 'BadPauseReason',
    message: "A pause's reason must be one line of 1 to 200 bytes.",
  },
  7000: {
    reason: 'NotPassOwner',
    message: 'This key is not an owner of the pass. Sign with one that is.',
  },
  7001: { reason: 'BadOwner', message: 'This key cannot own a pass.' },
  7002: { reason: 'AlreadyOwner', message: 'This key already owns the pass.' },
  7003: { reason: 'TooManyOwners', message: 'A pass has at most 6 owners. Remove one first.' },
  7004: { reason: 'LastOwner', message: 'The last owner cannot be removed. Add another first.' },
  7005: {
    reason: 'NoPasskeySignature',
    message: "The passkey's signature must be the instruction just before its approval.",
  },
  7006: {
    reason: 'BadPrecompileOffsets',
    message:
      "The signature's instruction must hold one key, signature and message, in its own data and in that order.",
  },
  7007: { reason: 'WrongSite', message: 'The passkey signed on another site.' },
  7008: {
    reason: 'UserNotVerified',
    message: 'The passkey did not check who you are. Use its PIN, fingerprint or face.',
  },
  7009: {
    reason: 'WrongChallenge',
    message: 'The passkey signed something else: another pass, action, program or time.',
  },
  7010: {
    reason: 'SignatureReplayed',
    message: 'This passkey signature is used or out of turn. Sign again.',
  },
  7011: { reason: 'ApprovalExpired', message: "The passkey's approval has expired. Sign again." },
  7012: { reason: 'ApprovalTooLong', message: "A passkey's approval lasts at most 10 minutes." },
  7013: {
    reason: 'TooManyApprovals',
    message: 'One passkey signature approves at most 6 actions.',
  },
  7014: {
    reason: 'NotApproved',
    message: 'No passkey has approved this action, or it has already run.',
  },
  7015: {
    reason: 'BadCall',
    message: 'A call names an account that the transaction does not list.',
  },
  7016: {
    reason: 'PassChanged',
    message: 'This would turn the pass into an account that can no longer pay or sign.',
  },
  7017: {
    reason: 'BadSessionLength',
    message: 'A session must end in the future, within 30 days.',
  },
  7018: {
    reason: 'BadGrant',
    message: "A session can be given only a game's everyday instructions, and each program once.",
  },
  7019: {
    reason: 'BadCaps',
    message: 'A session has at most 24 token caps, and one for each token.',
  },
  7020: {
    reason: 'SessionRevoked',
    message: 'This session has been revoked, or was never opened. Open a new one.',
  },
  7021: { reason: 'SessionExpired', message: 'This session has expired. Open a new one.' },
  7022: {
    reason: 'SessionStillOpen',
    message: "Only an owner or the session's own key can end a session before it expires.",
  },
  7023: {
    reason: 'NeedsOwner',
    message: 'A session cannot do this. An owner of the pass must approve it.',
  },
  7024: {
    reason: 'SolCapExceeded',
    message:
      "This would pass the session's cap on SOL. An owner must approve it, or open a new session.",
  },
  7025: {
    reason: 'TokenCapExceeded',
    message:
      "This would pass the session's cap on a token. An owner must approve it, or open a new session.",
  },
  7026: {
    reason: 'TokenAccountChanged',
    message: 'A session cannot close a token account, or change who controls one.',
  },
  7027: {
    reason: 'NotAssociatedAccount',
    message: "A session can receive only into the pass's associated token account.",
  },
  7028: {
    reason: 'DelegatedTokens',
    message: 'A session cannot use tokens that another wallet has delegated to the pass.',
  },
};
