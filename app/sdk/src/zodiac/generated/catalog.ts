// Generated from idl/zodiac.json by `npm run generate`. Do not edit.

import { accountKind, type EventKind, type Refusals } from '../../kinds';
import * as client from './index';

export const accounts = {
  card: accountKind({
    game: 'zodiac',
    name: 'Card',
    discriminator: Uint8Array.of(166, 250, 46, 230, 152, 63, 140, 182),
    decoder: client.getCardDecoder,
    offsets: { owner: 9, mint: 41 },
  }),
  challenge: accountKind({
    game: 'zodiac',
    name: 'Challenge',
    discriminator: Uint8Array.of(119, 250, 161, 121, 119, 81, 22, 208),
    decoder: client.getChallengeDecoder,
    offsets: { owner: 9, mint: 41 },
  }),
  config: accountKind({
    game: 'zodiac',
    name: 'Config',
    discriminator: Uint8Array.of(155, 12, 170, 224, 30, 250, 204, 130),
    decoder: client.getConfigDecoder,
    offsets: { collection: 75 },
  }),
  egg: accountKind({
    game: 'zodiac',
    name: 'Egg',
    discriminator: Uint8Array.of(19, 44, 85, 245, 123, 164, 168, 228),
    decoder: client.getEggDecoder,
    offsets: { owner: 9 },
  }),
  field: accountKind({
    game: 'zodiac',
    name: 'Field',
    discriminator: Uint8Array.of(76, 250, 89, 145, 233, 45, 38, 85),
    decoder: client.getFieldDecoder,
    offsets: {},
  }),
  ledger: accountKind({
    game: 'zodiac',
    name: 'Ledger',
    discriminator: Uint8Array.of(43, 41, 21, 213, 180, 176, 95, 32),
    decoder: client.getLedgerDecoder,
    offsets: {},
  }),
  lot: accountKind({
    game: 'zodiac',
    name: 'Lot',
    discriminator: Uint8Array.of(2, 198, 93, 153, 205, 31, 101, 252),
    decoder: client.getLotDecoder,
    offsets: { leader: 17, rentPayer: 77 },
  }),
  pauseNote: accountKind({
    game: 'zodiac',
    name: 'PauseNote',
    discriminator: Uint8Array.of(111, 92, 199, 88, 170, 115, 41, 139),
    decoder: client.getPauseNoteDecoder,
    offsets: {},
  }),
  player: accountKind({
    game: 'zodiac',
    name: 'Player',
    discriminator: Uint8Array.of(205, 222, 112, 7, 165, 155, 206, 218),
    decoder: client.getPlayerDecoder,
    offsets: { owner: 9 },
  }),
  proposal: accountKind({
    game: 'zodiac',
    name: 'Proposal',
    discriminator: Uint8Array.of(26, 94, 189, 187, 116, 136, 53, 33),
    decoder: client.getProposalDecoder,
    offsets: { rentPayer: 9 },
  }),
  provider: accountKind({
    game: 'zodiac',
    name: 'Provider',
    discriminator: Uint8Array.of(164, 180, 71, 17, 75, 216, 80, 195),
    decoder: client.getProviderDecoder,
    offsets: {},
  }),
  round: accountKind({
    game: 'zodiac',
    name: 'Round',
    discriminator: Uint8Array.of(87, 127, 165, 51, 73, 78, 116, 174),
    decoder: client.getRoundDecoder,
    offsets: { rentPayer: 9, provider: 41 },
  }),
};

export const cardOffsets = {
  discriminator: 0,
  version: 8,
  owner: 9,
  mint: 41,
  state: 73,
  'state.stats': 73,
  'state.stats.sign': 73,
  'state.stats.grade': 74,
  'state.stats.level': 75,
  'state.stats.attackMilli': 76,
  'state.share': 84,
  'state.share.weight': 84,
  'state.share.checkpoint': 92,
  'state.share.earned': 108,
  'state.nextDrinkAt': 124,
  'state.coolsUntil': 132,
  'state.mayJoinAt': 140,
  'state.place': 148,
  'state.place.field.seating': 149,
  'state.place.field.seating.waiting': 149,
  'state.place.field.seating.field': 150,
  'state.place.field.seating.seat': 151,
  'state.place.field.seating.mayLeaveAt': 155,
  'state.place.field.seating.challenging': 163,
  'state.place.field.seating.joinedFrom': 164,
  'state.place.field.seating.shieldedFrom': 168,
  'state.place.market.listing': 149,
  'state.place.market.listing.price': 149,
  'state.place.market.listing.minUsdtProceeds': 157,
} as const;

export const challengeOffsets = {
  discriminator: 0,
  version: 8,
  owner: 9,
  mint: 41,
  bout: 73,
  'bout.field': 73,
  'bout.number': 74,
  'bout.seats': 78,
  'bout.madeAt': 82,
  'bout.coolsUntil': 90,
  'bout.fee': 98,
  draw: 106,
  'draw.provider': 106,
  'draw.dueAt': 138,
  'draw.readyAt': 146,
  'draw.binding': 154,
  'draw.binding.round.round': 155,
  'draw.binding.bound.account': 155,
  'draw.binding.bound.seedSlot': 187,
  'draw.binding.revealed.account': 155,
  'draw.binding.revealed.value': 187,
} as const;

export const configOffsets = {
  discriminator: 0,
  version: 8,
  bump: 9,
  governance: 10,
  'governance.authority': 10,
  'governance.nominee': 42,
  'governance.paused': 74,
  collection: 75,
  setup: 107,
  'setup.mstMint': 107,
  'setup.usdtMint': 139,
  'setup.mstVault': 171,
  'setup.usdtVault': 203,
  'setup.miningVault': 235,
  'setup.terms': 267,
  'setup.terms.formula': 267,
  'setup.terms.formula.gradeFactorsPct': 267,
  'setup.terms.formula.leastAttack': 275,
  'setup.terms.formula.mostAttack': 277,
  'setup.terms.formula.ceiling': 279,
  'setup.terms.timeScale': 281,
  'setup.terms.timeScale.factor': 281,
  'setup.terms.mstDecimals': 285,
  'setup.terms.usdtDecimals': 286,
  'setup.openingEggs': 287,
  'setup.miningStartsAt': 291,
  settings: 299,
  'settings.tuning': 299,
  'settings.tuning.odds': 299,
  'settings.tuning.odds.signsBps': 299,
  'settings.tuning.odds.lowerGradeBps': 323,
  'settings.tuning.lots': 325,
  'settings.tuning.lotQuietSecs': 326,
  'settings.tuning.extraEggs': 330,
  'settings.tuning.rateLifetimeSecs': 334,
  'settings.tuning.recyclingCapBps': 338,
  'settings.tuning.recyclingMinCards': 340,
  'settings.priceAuthority': 344,
  shared: 376,
  'shared.provider': 376,
  'shared.leadSecs': 408,
  'shared.delaySecs': 412,
  'shared.baseUri': 416,
} as const;

export const eggOffsets = {
  discriminator: 0,
  version: 8,
  owner: 9,
  number: 41,
  signs: 49,
  'signs.min': 49,
  'signs.max': 50,
  incubation: 51,
} as const;

export const fieldOffsets = {
  discriminator: 0,
  version: 8,
  state: 9,
  'state.kind': 9,
  'state.seats': 10,
  'state.cards': 14,
  'state.vacantSeat': 18,
  'state.challenges': 22,
  'state.settled': 26,
  reserved: 30,
} as const;

export const ledgerOffsets = {
  discriminator: 0,
  version: 8,
  books: 9,
  'books.mst': 9,
  'books.mst.treasury': 9,
  'books.mst.recycling': 17,
  'books.mst.credits': 25,
  'books.mst.held': 33,
  'books.usdt': 41,
  'books.usdt.treasury': 41,
  'books.usdt.recycling': 49,
  'books.usdt.credits': 57,
  'books.usdt.held': 65,
  'books.mine': 73,
  'books.mine.pool': 73,
  'books.mine.pool.weight': 73,
  'books.mine.pool.accruedTo': 81,
  'books.mine.pool.emitted': 89,
  'books.mine.pool.perWeight': 97,
  'books.mine.pool.weightRemainder': 113,
  'books.mine.pool.rateRemainder': 121,
  'books.mine.paid': 125,
  'books.mine.forfeited': 133,
  'books.mine.cards': 141,
  'books.mine.peakCards': 149,
  'books.eggs': 157,
  'books.eggs.baseSupply': 157,
  'books.eggs.peakSupply': 165,
  'books.eggs.extraReleased': 173,
  'books.eggs.released': 177,
  'books.eggs.lotsOpened': 185,
  'books.eggs.lotsRunning': 193,
  'books.usdtRate': 194,
  'books.usdtRate.nanoUsdtPerMst': 194,
  'books.usdtRate.expiresAt': 202,
  airdropRoot: 210,
} as const;

export const lotOffsets = {
  discriminator: 0,
  version: 8,
  number: 9,
  leader: 17,
  bidding: 49,
  'bidding.topBid': 49,
  'bidding.closesAt': 57,
  'bidding.quietSecs': 65,
  depositLamports: 69,
  rentPayer: 77,
  reserved: 109,
} as const;

export const pauseNoteOffsets = {
  discriminator: 0,
  version: 8,
  resumedAt: 9,
  reserved: 17,
  reason: 49,
} as const;

export const playerOffsets = {
  discriminator: 0,
  version: 8,
  owner: 9,
  purse: 41,
  'purse.props': 41,
  'purse.creditMst': 65,
  'purse.creditUsdt': 73,
  'purse.miningOwed': 81,
  'purse.airdropClaimed': 89,
  creditLamports: 90,
  reserved: 98,
} as const;

export const proposalOffsets = {
  discriminator: 0,
  version: 8,
  rentPayer: 9,
  appliesAt: 41,
  settings: 49,
  'settings.tuning': 49,
  'settings.tuning.odds': 49,
  'settings.tuning.odds.signsBps': 49,
  'settings.tuning.odds.lowerGradeBps': 73,
  'settings.tuning.lots': 75,
  'settings.tuning.lotQuietSecs': 76,
  'settings.tuning.extraEggs': 80,
  'settings.tuning.rateLifetimeSecs': 84,
  'settings.tuning.recyclingCapBps': 88,
  'settings.tuning.recyclingMinCards': 90,
  'settings.priceAuthority': 94,
  shared: 126,
  'shared.provider': 126,
  'shared.leadSecs': 158,
  'shared.delaySecs': 162,
  'shared.baseUri': 166,
} as const;

export const providerOffsets = {
  discriminator: 0,
  version: 8,
  newestRound: 9,
  source: 17,
  'source.drand.publicKey': 18,
  'source.drand.schedule': 146,
  'source.drand.schedule.genesisAt': 146,
  'source.drand.schedule.periodSecs': 154,
  'source.switchboard.program': 18,
  'source.switchboard.queue': 50,
  'source.switchboard.operator': 82,
} as const;

export const roundOffsets = {
  discriminator: 0,
  version: 8,
  rentPayer: 9,
  provider: 41,
  round: 73,
  signature: 81,
  reserved: 145,
} as const;

export const FIGHT_DRAW = 'fight';
export const HATCH_DRAW = 'hatch';

export interface Events {
  AirdropClaimed: client.AirdropClaimed;
  AirdropCommitted: client.AirdropCommitted;
  AuthorityAccepted: client.AuthorityAccepted;
  AuthorityNominated: client.AuthorityNominated;
  BidPlaced: client.BidPlaced;
  BoostsApplied: client.BoostsApplied;
  BrandingAnnounced: client.BrandingAnnounced;
  BrandingApplied: client.BrandingApplied;
  CardChallenged: client.CardChallenged;
  CardDelisted: client.CardDelisted;
  CardHatched: client.CardHatched;
  CardListed: client.CardListed;
  CardRecycled: client.CardRecycled;
  CardRepriced: client.CardRepriced;
  CardRetired: client.CardRetired;
  CardShielded: client.CardShielded;
  CardSold: client.CardSold;
  CardUpgraded: client.CardUpgraded;
  CollectionCreated: client.CollectionCreated;
  CradleUsed: client.CradleUsed;
  CreditClaimed: client.CreditClaimed;
  DrawChanged: client.DrawChanged;
  EggDiscarded: client.EggDiscarded;
  EggExpired: client.EggExpired;
  EggIncubated: client.EggIncubated;
  EggsReleased: client.EggsReleased;
  ExitRequested: client.ExitRequested;
  FieldCreated: client.FieldCreated;
  FieldJoined: client.FieldJoined;
  FieldLeft: client.FieldLeft;
  FightExpired: client.FightExpired;
  FightSettled: client.FightSettled;
  GameInitialized: client.GameInitialized;
  LotOpened: client.LotOpened;
  LotWon: client.LotWon;
  MiningClaimed: client.MiningClaimed;
  MiningFunded: client.MiningFunded;
  NftRefreshed: client.NftRefreshed;
  PauseExplained: client.PauseExplained;
  PauseSet: client.PauseSet;
  PlayerOpened: client.PlayerOpened;
  PropsBought: client.PropsBought;
  ProviderRegistered: client.ProviderRegistered;
  RoundClosed: client.RoundClosed;
  RoundPosted: client.RoundPosted;
  SettingsAnnounced: client.SettingsAnnounced;
  SettingsApplied: client.SettingsApplied;
  SettingsCancelled: client.SettingsCancelled;
  TreasuryWithdrawn: client.TreasuryWithdrawn;
  UriRefreshed: client.UriRefreshed;
  UsdtRatePosted: client.UsdtRatePosted;
  WaterDrunk: client.WaterDrunk;
}

export const events: readonly EventKind[] = [
  {
    name: 'AirdropClaimed',
    discriminator: Uint8Array.of(125, 251, 195, 183, 202, 126, 89, 68),
    decoder: client.getAirdropClaimedDecoder,
  },
  {
    name: 'AirdropCommitted',
    discriminator: Uint8Array.of(44, 146, 219, 183, 93, 24, 124, 159),
    decoder: client.getAirdropCommittedDecoder,
  },
  {
    name: 'AuthorityAccepted',
    discriminator: Uint8Array.of(166, 192, 219, 188, 41, 209, 195, 26),
    decoder: client.getAuthorityAcceptedDecoder,
  },
  {
    name: 'AuthorityNominated',
    discriminator: Uint8Array.of(83, 253, 94, 222, 179, 41, 95, 127),
    decoder: client.getAuthorityNominatedDecoder,
  },
  {
    name: 'BidPlaced',
    discriminator: Uint8Array.of(135, 53, 176, 83, 193, 69, 108, 61),
    decoder: client.getBidPlacedDecoder,
  },
  {
    name: 'BoostsApplied',
    discriminator: Uint8Array.of(157, 41, 65, 71, 252, 222, 232, 126),
    decoder: client.getBoostsAppliedDecoder,
  },
  {
    name: 'BrandingAnnounced',
    discriminator: Uint8Array.of(188, 3, 43, 64, 239, 254, 25, 175),
    decoder: client.getBrandingAnnouncedDecoder,
  },
  {
    name: 'BrandingApplied',
    discriminator: Uint8Array.of(170, 197, 119, 167, 70, 65, 153, 237),
    decoder: client.getBrandingAppliedDecoder,
  },
  {
    name: 'CardChallenged',
    discriminator: Uint8Array.of(239, 110, 215, 54, 111, 189, 178, 14),
    decoder: client.getCardChallengedDecoder,
  },
  {
    name: 'CardDelisted',
    discriminator: Uint8Array.of(18, 22, 85, 36, 218, 212, 86, 203),
    decoder: client.getCardDelistedDecoder,
  },
  {
    name: 'CardHatched',
    discriminator: Uint8Array.of(93, 63, 78, 248, 200, 229, 57, 40),
    decoder: client.getCardHatchedDecoder,
  },
  {
    name: 'CardListed',
    discriminator: Uint8Array.of(108, 193, 42, 177, 134, 110, 208, 169),
    decoder: client.getCardListedDecoder,
  },
  {
    name: 'CardRecycled',
    discriminator: Uint8Array.of(234, 210, 125, 207, 159, 254, 42, 103),
    decoder: client.getCardRecycledDecoder,
  },
  {
    name: 'CardRepriced',
    discriminator: Uint8Array.of(175, 74, 122, 164, 68, 4, 206, 232),
    decoder: client.getCardRepricedDecoder,
  },
  {
    name: 'CardRetired',
    discriminator: Uint8Array.of(201, 177, 127, 46, 54, 179, 62, 180),
    decoder: client.getCardRetiredDecoder,
  },
  {
    name: 'CardShielded',
    discriminator: Uint8Array.of(253, 29, 145, 210, 148, 60, 178, 176),
    decoder: client.getCardShieldedDecoder,
  },
  {
    name: 'CardSold',
    discriminator: Uint8Array.of(57, 222, 233, 89, 105, 84, 199, 81),
    decoder: client.getCardSoldDecoder,
  },
  {
    name: 'CardUpgraded',
    discriminator: Uint8Array.of(40, 121, 43, 75, 116, 13, 40, 245),
    decoder: client.getCardUpgradedDecoder,
  },
  {
    name: 'CollectionCreated',
    discriminator: Uint8Array.of(69, 167, 76, 142, 182, 183, 233, 139),
    decoder: client.getCollectionCreatedDecoder,
  },
  {
    name: 'CradleUsed',
    discriminator: Uint8Array.of(157, 43, 78, 253, 145, 76, 185, 81),
    decoder: client.getCradleUsedDecoder,
  },
  {
    name: 'CreditClaimed',
    discriminator: Uint8Array.of(173, 2, 172, 90, 249, 178, 171, 194),
    decoder: client.getCreditClaimedDecoder,
  },
  {
    name: 'DrawChanged',
    discriminator: Uint8Array.of(155, 7, 116, 120, 239, 108, 131, 210),
    decoder: client.getDrawChangedDecoder,
  },
  {
    name: 'EggDiscarded',
    discriminator: Uint8Array.of(101, 17, 18, 93, 143, 24, 52, 136),
    decoder: client.getEggDiscardedDecoder,
  },
  {
    name: 'EggExpired',
    discriminator: Uint8Array.of(70, 8, 200, 79, 224, 57, 69, 71),
    decoder: client.getEggExpiredDecoder,
  },
  {
    name: 'EggIncubated',
    discriminator: Uint8Array.of(129, 45, 47, 55, 21, 80, 21, 164),
    decoder: client.getEggIncubatedDecoder,
  },
  {
    name: 'EggsReleased',
    discriminator: Uint8Array.of(231, 152, 227, 229, 32, 47, 94, 6),
    decoder: client.getEggsReleasedDecoder,
  },
  {
    name: 'ExitRequested',
    discriminator: Uint8Array.of(92, 125, 6, 23, 233, 196, 149, 70),
    decoder: client.getExitRequestedDecoder,
  },
  {
    name: 'FieldCreated',
    discriminator: Uint8Array.of(113, 96, 145, 12, 225, 179, 244, 15),
    decoder: client.getFieldCreatedDecoder,
  },
  {
    name: 'FieldJoined',
    discriminator: Uint8Array.of(143, 244, 3, 206, 44, 68, 168, 61),
    decoder: client.getFieldJoinedDecoder,
  },
  {
    name: 'FieldLeft',
    discriminator: Uint8Array.of(96, 113, 145, 76, 84, 229, 59, 144),
    decoder: client.getFieldLeftDecoder,
  },
  {
    name: 'FightExpired',
    discriminator: Uint8Array.of(104, 180, 31, 67, 209, 88, 119, 215),
    decoder: client.getFightExpiredDecoder,
  },
  {
    name: 'FightSettled',
    discriminator: Uint8Array.of(184, 114, 197, 170, 216, 81, 255, 73),
    decoder: client.getFightSettledDecoder,
  },
  {
    name: 'GameInitialized',
    discriminator: Uint8Array.of(82, 221, 11, 2, 244, 52, 240, 250),
    decoder: client.getGameInitializedDecoder,
  },
  {
    name: 'LotOpened',
    discriminator: Uint8Array.of(249, 17, 107, 17, 210, 84, 159, 87),
    decoder: client.getLotOpenedDecoder,
  },
  {
    name: 'LotWon',
    discriminator: Uint8Array.of(136, 194, 87, 34, 162, 107, 151, 85),
    decoder: client.getLotWonDecoder,
  },
  {
    name: 'MiningClaimed',
    discriminator: Uint8Array.of(140, 230, 43, 210, 9, 77, 44, 11),
    decoder: client.getMiningClaimedDecoder,
  },
  {
    name: 'MiningFunded',
    discriminator: Uint8Array.of(77, 45, 235, 83, 32, 64, 167, 110),
    decoder: client.getMiningFundedDecoder,
  },
  {
    name: 'NftRefreshed',
    discriminator: Uint8Array.of(230, 95, 247, 23, 3, 62, 12, 158),
    decoder: client.getNftRefreshedDecoder,
  },
  {
    name: 'PauseExplained',
    discriminator: Uint8Array.of(143, 103, 109, 211, 138, 194, 34, 189),
    decoder: client.getPauseExplainedDecoder,
  },
  {
    name: 'PauseSet',
    discriminator: Uint8Array.of(175, 57, 198, 136, 192, 66, 204, 73),
    decoder: client.getPauseSetDecoder,
  },
  {
    name: 'PlayerOpened',
    discriminator: Uint8Array.of(229, 220, 63, 181, 185, 59, 47, 121),
    decoder: client.getPlayerOpenedDecoder,
  },
  {
    name: 'PropsBought',
    discriminator: Uint8Array.of(31, 116, 31, 203, 134, 117, 130, 51),
    decoder: client.getPropsBoughtDecoder,
  },
  {
    name: 'ProviderRegistered',
    discriminator: Uint8Array.of(38, 209, 137, 78, 185, 19, 147, 14),
    decoder: client.getProviderRegisteredDecoder,
  },
  {
    name: 'RoundClosed',
    discriminator: Uint8Array.of(45, 243, 28, 22, 132, 70, 175, 226),
    decoder: client.getRoundClosedDecoder,
  },
  {
    name: 'RoundPosted',
    discriminator: Uint8Array.of(78, 78, 91, 205, 215, 35, 239, 206),
    decoder: client.getRoundPostedDecoder,
  },
  {
    name: 'SettingsAnnounced',
    discriminator: Uint8Array.of(188, 187, 40, 188, 174, 42, 26, 56),
    decoder: client.getSettingsAnnouncedDecoder,
  },
  {
    name: 'SettingsApplied',
    discriminator: Uint8Array.of(218, 68, 164, 83, 90, 96, 196, 77),
    decoder: client.getSettingsAppliedDecoder,
  },
  {
    name: 'SettingsCancelled',
    discriminator: Uint8Array.of(184, 97, 88, 108, 197, 191, 15, 3),
    decoder: client.getSettingsCancelledDecoder,
  },
  {
    name: 'TreasuryWithdrawn',
    discriminator: Uint8Array.of(143, 181, 157, 169, 87, 155, 170, 46),
    decoder: client.getTreasuryWithdrawnDecoder,
  },
  {
    name: 'UriRefreshed',
    discriminator: Uint8Array.of(174, 99, 95, 99, 124, 238, 54, 184),
    decoder: client.getUriRefreshedDecoder,
  },
  {
    name: 'UsdtRatePosted',
    discriminator: Uint8Array.of(137, 118, 133, 106, 204, 213, 96, 109),
    decoder: client.getUsdtRatePostedDecoder,
  },
  {
    name: 'WaterDrunk',
    discriminator: Uint8Array.of(227, 61, 200, 249, 232, 213, 112, 35),
    decoder: client.getWaterDrunkDecoder,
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
    reason: 'BadFormula',
    message:
      'Grade factors must rise within 100% to 1,000%, and 1 <= least attack <= most attack <= ceiling <= 10,000.',
  },
  7001: {
    reason: 'BadSignOdds',
    message: 'Every sign needs odds of at least 1 basis point, and together they must make 10,000.',
  },
  7002: {
    reason: 'BadGradeOdds',
    message: 'The odds of the lower grade must be from 1 to 9,999 basis points.',
  },
  7003: {
    reason: 'BadAuctionSettings',
    message: 'Run from 1 to 100 lots, each closing from 1 minute to 7 days after its last bid.',
  },
  7004: {
    reason: 'BadEggBatch',
    message: "The studio's eggs are limited to 1,000,000 at set-up and 1,000,000 afterwards.",
  },
  7005: {
    reason: 'BadRecyclingSettings',
    message:
      'One card may take from 0.01% to 10% of the fund, which must open at 1 to 1,000,000 cards.',
  },
  7006: {
    reason: 'BadRateLifetime',
    message: 'A USDT rate must last from 1 minute to 30 days, or be fixed.',
  },
  7007: { reason: 'SameMint', message: 'MST and USDT must be different mints.' },
  7008: { reason: 'WrongMint', message: "This is not the game's mint for that currency." },
  7009: { reason: 'WrongVault', message: "This is not the game's vault for that purpose." },
  7010: { reason: 'NotOwner', message: 'This belongs to another wallet.' },
  7011: {
    reason: 'WrongPlayer',
    message: 'This is not the player account of the wallet that is owed. Reload and try again.',
  },
  7012: { reason: 'ZeroAmount', message: 'Enter an amount above zero.' },
  7013: {
    reason: 'NotEnoughTokens',
    message: 'Your wallet holds less of that token than this costs.',
  },
  7014: { reason: 'NothingToClaim', message: 'There is nothing to claim yet.' },
  7015: { reason: 'TreasuryShort', message: 'The treasury holds less than that.' },
  7016: {
    reason: 'AirdropAlreadyCommitted',
    message: 'The airdrop list has been committed and cannot change.',
  },
  7017: { reason: 'NoAirdrop', message: 'The studio has not committed an airdrop list yet.' },
  7018: {
    reason: 'BadProof',
    message: 'This wallet and rank are not on the airdrop list. Fetch the proof again.',
  },
  7019: { reason: 'AirdropAlreadyClaimed', message: 'This wallet has claimed its airdrop egg.' },
  7020: {
    reason: 'NoNewEggs',
    message: "No more eggs are due. MST's supply must grow, or the studio must announce a batch.",
  },
  7021: {
    reason: 'NoEggsLeft',
    message: 'Every released egg has gone to auction. Wait for the next release.',
  },
  7022: {
    reason: 'AllLotsOpen',
    message: 'As many lots are running as the game allows. Wait for one to close.',
  },
  7023: {
    reason: 'NotNextLot',
    message: 'Lots open in order. Reload to get the number of the next one.',
  },
  7024: {
    reason: 'BidTooLow',
    message: 'Bid at least 200 MST, and at least 10 MST more than the leading bid.',
  },
  7025: { reason: 'LotClosed', message: 'Bidding on this lot has ended.' },
  7026: {
    reason: 'LotStillOpen',
    message: 'A lot closes only once its time has passed after a bid.',
  },
  7027: { reason: 'MissingProp', message: 'You do not have that prop. Buy it in the shop first.' },
  7028: { reason: 'AlreadyIncubating', message: 'This egg is already in an incubator.' },
  7029: { reason: 'NotIncubating', message: 'Put the egg in an incubator first.' },
  7030: {
    reason: 'NotPriceAuthority',
    message: 'Only the price authority can post the USDT rate.',
  },
  7031: {
    reason: 'NoUsdtRate',
    message: 'There is no current USDT rate. Pay in MST, or wait for a new rate.',
  },
  7032: { reason: 'CardInField', message: 'The card is in a field. Take it out first.' },
  7033: { reason: 'CardListed', message: 'The card is on the market. Delist it first.' },
  7034: { reason: 'TopLevel', message: 'The card is already at level 9.' },
  7035: { reason: 'AtCeiling', message: "The card's attack is at its ceiling. Upgrade it first." },
  7036: { reason: 'DrinkTooSoon', message: 'A card can drink happy water once in 24 hours.' },
  7037: {
    reason: 'DrinkWaiting',
    message: "The card's last drink is waiting for earlier fights. Settle them first.",
  },
  7038: { reason: 'NotInField', message: 'The card is not in a field. Join one first.' },
  7039: { reason: 'WrongField', message: 'Pass the field that the card or challenge is in.' },
  7040: {
    reason: 'OutOfBand',
    message: "The card's attack is outside this field's range. Move it to a field that fits.",
  },
  7041: {
    reason: 'FieldFull',
    message: 'This field has no free seat. Try the Willful field, or wait for one.',
  },
  7042: {
    reason: 'RejoinTooSoon',
    message: 'A card must wait 2 hours after leaving a field before it joins again.',
  },
  7043: {
    reason: 'LeaveTooSoon',
    message:
      'A card may leave 6 hours after joining or, if it has attacked, 10 minutes after its cooldown.',
  },
  7044: { reason: 'Cooling', message: 'The card is cooling down from its last attack.' },
  7045: {
    reason: 'ChallengePending',
    message: "The card's challenge has not been settled. Settle it first.",
  },
  7046: { reason: 'AlreadyShielded', message: 'The card is already shielded.' },
  7047: { reason: 'CardLeaving', message: 'The card is leaving its field.' },
  7048: {
    reason: 'EarlierFightsPending',
    message: 'Earlier challenges in this field must be settled first.',
  },
  7049: { reason: 'NothingWaiting', message: 'The card has no drink or upgrade waiting.' },
  7050: { reason: 'NotLeaving', message: "The card's owner has not asked it to leave." },
  7051: {
    reason: 'WrongOpponent',
    message: 'This is not the card that the draw picked. Find the opponent again.',
  },
  7052: { reason: 'NotListed', message: 'The card is not for sale.' },
  7053: { reason: 'OwnListing', message: 'This is your own listing. Delist it instead.' },
  7054: { reason: 'UsdtNotAccepted', message: 'The seller takes MST only.' },
  7055: {
    reason: 'BelowSellersMinimum',
    message: 'At the current rate the seller would get less USDT than they accept. Pay in MST.',
  },
  7056: {
    reason: 'AttackBelowLimit',
    message: "The card's attack is below the limit that you signed. Look at it again.",
  },
  7057: {
    reason: 'MiningVaultEmpty',
    message: 'The mining vault is empty. Your rewards are kept; claim once it is funded.',
  },
  7058: { reason: 'CardNotBurned', message: "The card's NFT still exists." },
  7059: { reason: 'RecyclingNotOpen', message: 'Recycling opens once enough cards exist.' },
  7060: {
    reason: 'PayoutBelowLimit',
    message: 'The fund would now pay less than the minimum that you signed. Get a new quote.',
  },
  7061: {
    reason: 'FightDecided',
    message: 'This challenge has its randomness, so it cannot be called off. Settle it instead.',
  },
  7062: {
    reason: 'AirdropTooLate',
    message: 'The airdrop list can be committed only until 100 eggs are sold.',
  },
  7063: {
    reason: 'AirdropShareSpent',
    message:
      'Airdropped cards have had their 20% of the recycling fund. Wait for the fund to grow, or sell the card.',
  },
  7064: {
    reason: 'FieldRentShort',
    message:
      'Rent has risen, and this field lacks more of it than a joiner is charged. Send the field the SOL that it lacks, or wait for a vacant seat.',
  },
};
