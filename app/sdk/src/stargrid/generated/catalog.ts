// Generated from idl/stargrid.json by `npm run generate`. Do not edit.

import { accountKind, type EventKind, type Refusals } from '../../kinds';
import * as client from './index';

export const accounts = {
  attack: accountKind({
    game: 'stargrid',
    name: 'Attack',
    discriminator: Uint8Array.of(58, 39, 202, 42, 106, 74, 34, 0),
    decoder: client.getAttackDecoder,
    offsets: { attacker: 9, target: 41 },
  }),
  books: accountKind({
    game: 'stargrid',
    name: 'Books',
    discriminator: Uint8Array.of(161, 106, 37, 210, 216, 136, 79, 31),
    decoder: client.getBooksDecoder,
    offsets: {},
  }),
  cell: accountKind({
    game: 'stargrid',
    name: 'Cell',
    discriminator: Uint8Array.of(105, 32, 243, 35, 201, 39, 164, 138),
    decoder: client.getCellDecoder,
    offsets: { occupant: 21, owner: 53, marker: 85 },
  }),
  config: accountKind({
    game: 'stargrid',
    name: 'Config',
    discriminator: Uint8Array.of(155, 12, 170, 224, 30, 250, 204, 130),
    decoder: client.getConfigDecoder,
    offsets: { collection: 75 },
  }),
  counter: accountKind({
    game: 'stargrid',
    name: 'Counter',
    discriminator: Uint8Array.of(255, 176, 4, 245, 188, 253, 124, 25),
    decoder: client.getCounterDecoder,
    offsets: { mint: 9, heldFor: 41, stake: 73 },
  }),
  pauseNote: accountKind({
    game: 'stargrid',
    name: 'PauseNote',
    discriminator: Uint8Array.of(111, 92, 199, 88, 170, 115, 41, 139),
    decoder: client.getPauseNoteDecoder,
    offsets: {},
  }),
  periodLedger: accountKind({
    game: 'stargrid',
    name: 'PeriodLedger',
    discriminator: Uint8Array.of(22, 48, 98, 99, 200, 13, 43, 242),
    decoder: client.getPeriodLedgerDecoder,
    offsets: {},
  }),
  planetOffer: accountKind({
    game: 'stargrid',
    name: 'PlanetOffer',
    discriminator: Uint8Array.of(33, 214, 177, 69, 65, 92, 13, 136),
    decoder: client.getPlanetOfferDecoder,
    offsets: { buyer: 9 },
  }),
  player: accountKind({
    game: 'stargrid',
    name: 'Player',
    discriminator: Uint8Array.of(205, 222, 112, 7, 165, 155, 206, 218),
    decoder: client.getPlayerDecoder,
    offsets: { wallet: 9, driverMint: 41, counterMint: 73, attack: 105 },
  }),
  proposal: accountKind({
    game: 'stargrid',
    name: 'Proposal',
    discriminator: Uint8Array.of(26, 94, 189, 187, 116, 136, 53, 33),
    decoder: client.getProposalDecoder,
    offsets: { rentPayer: 9 },
  }),
  provider: accountKind({
    game: 'stargrid',
    name: 'Provider',
    discriminator: Uint8Array.of(164, 180, 71, 17, 75, 216, 80, 195),
    decoder: client.getProviderDecoder,
    offsets: {},
  }),
  round: accountKind({
    game: 'stargrid',
    name: 'Round',
    discriminator: Uint8Array.of(87, 127, 165, 51, 73, 78, 116, 174),
    decoder: client.getRoundDecoder,
    offsets: { rentPayer: 9, provider: 41 },
  }),
  stake: accountKind({
    game: 'stargrid',
    name: 'Stake',
    discriminator: Uint8Array.of(150, 197, 176, 29, 55, 132, 112, 149),
    decoder: client.getStakeDecoder,
    offsets: { depositor: 9 },
  }),
  trust: accountKind({
    game: 'stargrid',
    name: 'Trust',
    discriminator: Uint8Array.of(71, 85, 171, 132, 199, 242, 21, 62),
    decoder: client.getTrustDecoder,
    offsets: { first: 9, second: 41, rentPayer: 73 },
  }),
};

export const attackOffsets = {
  discriminator: 0,
  version: 8,
  attacker: 9,
  target: 41,
  strike: 73,
  'strike.period': 73,
  'strike.baseDamage': 77,
  'strike.attack': 78,
  'strike.luck': 82,
  'strike.targetDefence': 86,
  'strike.targetLuck': 90,
  'strike.targetHealthMilli': 94,
  reserved: 98,
  draw: 130,
  'draw.provider': 130,
  'draw.dueAt': 162,
  'draw.readyAt': 170,
  'draw.binding': 178,
  'draw.binding.round.round': 179,
  'draw.binding.bound.account': 179,
  'draw.binding.bound.seedSlot': 211,
  'draw.binding.revealed.account': 179,
  'draw.binding.revealed.value': 211,
} as const;

export const booksOffsets = {
  discriminator: 0,
  version: 8,
  waterStaking: 9,
  'waterStaking.lpMint': 9,
  'waterStaking.vault': 41,
  earthStaking: 73,
  'earthStaking.lpMint': 73,
  'earthStaking.vault': 105,
  staked: 137,
  'staked.water': 137,
  'staked.earth': 145,
  minted: 153,
  'minted.water': 153,
  'minted.earth': 161,
  burned: 169,
  'burned.blight': 169,
  'burned.bdark': 177,
  'burned.water': 185,
  'burned.earth': 193,
  land: 201,
  'land.water': 201,
  'land.earth': 209,
  planets: 217,
  'planets.water': 217,
  'planets.earth': 225,
  drivers: 233,
  counters: 241,
  planetMarket: 249,
  'planetMarket.mint': 249,
  'planetMarket.vault': 281,
  'planetMarket.funds': 313,
  'planetMarket.funds.offered': 313,
  'planetMarket.funds.credited': 321,
  'planetMarket.funds.fees': 329,
  reserved: 337,
} as const;

export const cellOffsets = {
  discriminator: 0,
  version: 8,
  region: 9,
  'region.q': 9,
  'region.s': 11,
  hex: 13,
  'hex.q': 13,
  'hex.s': 17,
  occupant: 21,
  owner: 53,
  marker: 85,
  listed: 117,
  price: 118,
  reserved: 126,
  planet: 133,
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
  'setup.constants': 107,
  'setup.constants.pace': 107,
  'setup.constants.pace.timeScale': 107,
  'setup.constants.pace.timeScale.factor': 107,
  'setup.constants.pace.decayBps': 111,
  'setup.constants.pace.driverGrowth': 115,
  'setup.constants.pace.counterGrowth': 119,
  'setup.constants.pace.planetGrowth': 123,
  'setup.constants.pace.levelStep': 127,
  'setup.constants.openedAt': 131,
  'setup.constants.blightDecimals': 139,
  'setup.constants.bdarkDecimals': 140,
  'setup.blightMint': 141,
  'setup.bdarkMint': 173,
  'setup.waterMint': 205,
  'setup.earthMint': 237,
  settings: 269,
  'settings.floorPrices': 269,
  'settings.floorPrices.blight': 269,
  'settings.floorPrices.bdark': 277,
  'settings.floorPrices.water': 285,
  'settings.floorPrices.earth': 293,
  'settings.leastPrepaymentEn': 301,
  'settings.counterStake': 303,
  'settings.counterStake.water': 303,
  'settings.counterStake.earth': 311,
  'settings.maxBatch': 319,
  'settings.raiderBps': 320,
  'settings.raiderAttack': 322,
  'settings.actionSecs': 323,
  'settings.maxSteps': 327,
  'settings.trustBps': 328,
  'settings.trustCapBps': 330,
  'settings.baseDamage': 332,
  'settings.truceSecs': 333,
  'settings.idlePeriods': 337,
  shared: 338,
  'shared.provider': 338,
  'shared.leadSecs': 370,
  'shared.delaySecs': 374,
  'shared.baseUri': 378,
} as const;

export const counterOffsets = {
  discriminator: 0,
  version: 8,
  mint: 9,
  heldFor: 41,
  stake: 73,
  number: 105,
  state: 113,
  'state.element': 113,
  'state.role': 114,
  'state.size': 115,
  'state.movePoints': 123,
  'state.defence': 127,
  'state.luck': 131,
  'state.attack': 135,
  'state.pointsSpent': 139,
  'state.woundsMilli': 143,
  'state.woundedIn': 147,
  'state.restsUntil': 151,
  'state.roleOdds': 159,
  'state.roleOdds.raiderBps': 159,
  'state.roleOdds.raiderAttack': 161,
  reserved: 162,
  draw: 194,
} as const;

export const pauseNoteOffsets = {
  discriminator: 0,
  version: 8,
  resumedAt: 9,
  reserved: 17,
  reason: 49,
} as const;

export const periodLedgerOffsets = { discriminator: 0, version: 8, reserved: 9, rows: 41 } as const;

export const planetOfferOffsets = {
  discriminator: 0,
  version: 8,
  buyer: 9,
  id: 41,
  reserved: 49,
  terms: 65,
  'terms.price': 65,
  'terms.expiresAt': 73,
  'terms.minLand': 81,
  'terms.element': 89,
} as const;

export const playerOffsets = {
  discriminator: 0,
  version: 8,
  wallet: 9,
  driverMint: 41,
  counterMint: 73,
  attack: 105,
  number: 137,
  stakesMade: 145,
  proceeds: 149,
  lastPay: 157,
  'lastPay.period': 157,
  'lastPay.element': 161,
  'lastPay.output': 162,
  reserved: 170,
  state: 213,
  'state.period': 213,
  'state.driverSize': 217,
  'state.planetsFounded': 225,
  'state.holdings': 229,
  'state.holdings.land': 229,
  'state.holdings.land.water': 229,
  'state.holdings.land.earth': 237,
  'state.holdings.partners': 245,
  'state.nextHoldings': 249,
  'state.nextHoldings.land': 249,
  'state.nextHoldings.land.water': 249,
  'state.nextHoldings.land.earth': 257,
  'state.nextHoldings.partners': 265,
  'state.earned': 269,
  'state.earned.water': 269,
  'state.earned.earth': 277,
  'state.maturing': 285,
  'state.maturing.water': 285,
  'state.maturing.earth': 293,
  'state.onHold': 301,
  'state.onHold.blight': 301,
  'state.onHold.bdark': 309,
  'state.onHold.water': 317,
  'state.onHold.earth': 325,
  'state.plan': 333,
  'state.plan.element': 333,
  'state.plan.previous': 334,
  'state.plan.previous.bridged': 334,
  'state.plan.previous.native': 342,
  'state.plan.current': 350,
  'state.plan.current.bridged': 350,
  'state.plan.current.native': 358,
  'state.plan.future': 366,
  'state.plan.future.fuel': 366,
  'state.plan.future.fuel.bridged': 366,
  'state.plan.future.fuel.native': 374,
  'state.plan.future.lastPeriod': 382,
  'state.restsUntil': 386,
  'state.inCombat': 394,
  'state.session': 395,
} as const;

export const proposalOffsets = {
  discriminator: 0,
  version: 8,
  rentPayer: 9,
  appliesAt: 41,
  settings: 49,
  'settings.floorPrices': 49,
  'settings.floorPrices.blight': 49,
  'settings.floorPrices.bdark': 57,
  'settings.floorPrices.water': 65,
  'settings.floorPrices.earth': 73,
  'settings.leastPrepaymentEn': 81,
  'settings.counterStake': 83,
  'settings.counterStake.water': 83,
  'settings.counterStake.earth': 91,
  'settings.maxBatch': 99,
  'settings.raiderBps': 100,
  'settings.raiderAttack': 102,
  'settings.actionSecs': 103,
  'settings.maxSteps': 107,
  'settings.trustBps': 108,
  'settings.trustCapBps': 110,
  'settings.baseDamage': 112,
  'settings.truceSecs': 113,
  'settings.idlePeriods': 117,
  shared: 118,
  'shared.provider': 118,
  'shared.leadSecs': 150,
  'shared.delaySecs': 154,
  'shared.baseUri': 158,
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

export const stakeOffsets = {
  discriminator: 0,
  version: 8,
  depositor: 9,
  minting: 41,
  state: 42,
  'state.element': 42,
  'state.unminted': 43,
  'state.units': 44,
  'state.counters': 45,
  'state.unitLp': 46,
  'state.unlocksAt': 54,
  serial: 62,
  firstNumber: 66,
  mintDeposit: 74,
  reserved: 82,
} as const;

export const trustOffsets = {
  discriminator: 0,
  version: 8,
  first: 9,
  second: 41,
  rentPayer: 73,
  state: 105,
  'state.changedIn': 105,
  'state.earlier': 109,
  'state.earlier.byFirst': 109,
  'state.earlier.bySecond': 110,
  'state.later': 111,
  'state.later.byFirst': 111,
  'state.later.bySecond': 112,
  reserved: 113,
} as const;

export const ATTACK_DRAW = 'attack';
export const ROLE_DRAW = 'role';

export interface Events {
  AttackExpired: client.AttackExpired;
  AttackSettled: client.AttackSettled;
  AttackStarted: client.AttackStarted;
  AuthorityAccepted: client.AuthorityAccepted;
  AuthorityNominated: client.AuthorityNominated;
  BrandingAnnounced: client.BrandingAnnounced;
  BrandingApplied: client.BrandingApplied;
  CollectionCreated: client.CollectionCreated;
  CounterGrew: client.CounterGrew;
  CounterImproved: client.CounterImproved;
  CounterJumped: client.CounterJumped;
  CounterLeft: client.CounterLeft;
  CounterMinted: client.CounterMinted;
  CounterMoved: client.CounterMoved;
  CounterReturned: client.CounterReturned;
  DrawChanged: client.DrawChanged;
  DriverCreated: client.DriverCreated;
  EarningsWithdrawn: client.EarningsWithdrawn;
  FuelPaid: client.FuelPaid;
  GameInitialized: client.GameInitialized;
  LiquidityStaked: client.LiquidityStaked;
  LoggedIn: client.LoggedIn;
  NftRefreshed: client.NftRefreshed;
  PauseExplained: client.PauseExplained;
  PauseSet: client.PauseSet;
  PeriodsSettled: client.PeriodsSettled;
  PlanetChosen: client.PlanetChosen;
  PlanetDelisted: client.PlanetDelisted;
  PlanetFeesWithdrawn: client.PlanetFeesWithdrawn;
  PlanetFounded: client.PlanetFounded;
  PlanetGrew: client.PlanetGrew;
  PlanetListed: client.PlanetListed;
  PlanetMarked: client.PlanetMarked;
  PlanetMarketOpened: client.PlanetMarketOpened;
  PlanetOfferCancelled: client.PlanetOfferCancelled;
  PlanetOffered: client.PlanetOffered;
  PlanetProceedsClaimed: client.PlanetProceedsClaimed;
  PlanetSold: client.PlanetSold;
  Prepaid: client.Prepaid;
  ProviderRegistered: client.ProviderRegistered;
  RoleDrawOpened: client.RoleDrawOpened;
  RoleDrawn: client.RoleDrawn;
  RoleExpired: client.RoleExpired;
  RoundClosed: client.RoundClosed;
  RoundPosted: client.RoundPosted;
  SettingsAnnounced: client.SettingsAnnounced;
  SettingsApplied: client.SettingsApplied;
  SettingsCancelled: client.SettingsCancelled;
  StakeReturned: client.StakeReturned;
  StakeUnlocked: client.StakeUnlocked;
  StakingOpened: client.StakingOpened;
  TokenIssued: client.TokenIssued;
  TokenLabelled: client.TokenLabelled;
  TrustChanged: client.TrustChanged;
  TrustClosed: client.TrustClosed;
  UriRefreshed: client.UriRefreshed;
}

export const events: readonly EventKind[] = [
  {
    name: 'AttackExpired',
    discriminator: Uint8Array.of(254, 88, 248, 240, 140, 119, 15, 108),
    decoder: client.getAttackExpiredDecoder,
  },
  {
    name: 'AttackSettled',
    discriminator: Uint8Array.of(164, 106, 65, 109, 223, 196, 86, 89),
    decoder: client.getAttackSettledDecoder,
  },
  {
    name: 'AttackStarted',
    discriminator: Uint8Array.of(7, 120, 71, 226, 136, 218, 201, 162),
    decoder: client.getAttackStartedDecoder,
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
    name: 'CollectionCreated',
    discriminator: Uint8Array.of(69, 167, 76, 142, 182, 183, 233, 139),
    decoder: client.getCollectionCreatedDecoder,
  },
  {
    name: 'CounterGrew',
    discriminator: Uint8Array.of(154, 142, 15, 26, 204, 130, 84, 4),
    decoder: client.getCounterGrewDecoder,
  },
  {
    name: 'CounterImproved',
    discriminator: Uint8Array.of(207, 219, 129, 247, 211, 64, 50, 234),
    decoder: client.getCounterImprovedDecoder,
  },
  {
    name: 'CounterJumped',
    discriminator: Uint8Array.of(176, 184, 215, 66, 99, 61, 247, 125),
    decoder: client.getCounterJumpedDecoder,
  },
  {
    name: 'CounterLeft',
    discriminator: Uint8Array.of(57, 157, 33, 4, 109, 250, 220, 101),
    decoder: client.getCounterLeftDecoder,
  },
  {
    name: 'CounterMinted',
    discriminator: Uint8Array.of(30, 149, 183, 135, 129, 208, 28, 116),
    decoder: client.getCounterMintedDecoder,
  },
  {
    name: 'CounterMoved',
    discriminator: Uint8Array.of(0, 104, 104, 56, 170, 227, 102, 223),
    decoder: client.getCounterMovedDecoder,
  },
  {
    name: 'CounterReturned',
    discriminator: Uint8Array.of(79, 150, 130, 86, 84, 239, 155, 109),
    decoder: client.getCounterReturnedDecoder,
  },
  {
    name: 'DrawChanged',
    discriminator: Uint8Array.of(155, 7, 116, 120, 239, 108, 131, 210),
    decoder: client.getDrawChangedDecoder,
  },
  {
    name: 'DriverCreated',
    discriminator: Uint8Array.of(7, 32, 76, 182, 2, 120, 192, 204),
    decoder: client.getDriverCreatedDecoder,
  },
  {
    name: 'EarningsWithdrawn',
    discriminator: Uint8Array.of(2, 155, 160, 28, 85, 112, 127, 79),
    decoder: client.getEarningsWithdrawnDecoder,
  },
  {
    name: 'FuelPaid',
    discriminator: Uint8Array.of(173, 98, 149, 48, 1, 188, 140, 72),
    decoder: client.getFuelPaidDecoder,
  },
  {
    name: 'GameInitialized',
    discriminator: Uint8Array.of(82, 221, 11, 2, 244, 52, 240, 250),
    decoder: client.getGameInitializedDecoder,
  },
  {
    name: 'LiquidityStaked',
    discriminator: Uint8Array.of(146, 198, 60, 153, 104, 52, 241, 249),
    decoder: client.getLiquidityStakedDecoder,
  },
  {
    name: 'LoggedIn',
    discriminator: Uint8Array.of(146, 114, 84, 50, 251, 100, 190, 29),
    decoder: client.getLoggedInDecoder,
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
    name: 'PeriodsSettled',
    discriminator: Uint8Array.of(38, 209, 187, 118, 61, 166, 108, 222),
    decoder: client.getPeriodsSettledDecoder,
  },
  {
    name: 'PlanetChosen',
    discriminator: Uint8Array.of(117, 254, 243, 190, 72, 185, 118, 202),
    decoder: client.getPlanetChosenDecoder,
  },
  {
    name: 'PlanetDelisted',
    discriminator: Uint8Array.of(145, 81, 123, 105, 5, 185, 238, 223),
    decoder: client.getPlanetDelistedDecoder,
  },
  {
    name: 'PlanetFeesWithdrawn',
    discriminator: Uint8Array.of(125, 137, 141, 135, 36, 229, 90, 55),
    decoder: client.getPlanetFeesWithdrawnDecoder,
  },
  {
    name: 'PlanetFounded',
    discriminator: Uint8Array.of(185, 90, 230, 21, 55, 28, 198, 26),
    decoder: client.getPlanetFoundedDecoder,
  },
  {
    name: 'PlanetGrew',
    discriminator: Uint8Array.of(96, 54, 45, 96, 147, 40, 123, 59),
    decoder: client.getPlanetGrewDecoder,
  },
  {
    name: 'PlanetListed',
    discriminator: Uint8Array.of(94, 23, 246, 24, 1, 251, 189, 18),
    decoder: client.getPlanetListedDecoder,
  },
  {
    name: 'PlanetMarked',
    discriminator: Uint8Array.of(79, 79, 102, 141, 228, 73, 177, 6),
    decoder: client.getPlanetMarkedDecoder,
  },
  {
    name: 'PlanetMarketOpened',
    discriminator: Uint8Array.of(127, 143, 210, 16, 62, 87, 12, 161),
    decoder: client.getPlanetMarketOpenedDecoder,
  },
  {
    name: 'PlanetOfferCancelled',
    discriminator: Uint8Array.of(40, 179, 92, 234, 146, 22, 255, 134),
    decoder: client.getPlanetOfferCancelledDecoder,
  },
  {
    name: 'PlanetOffered',
    discriminator: Uint8Array.of(217, 135, 215, 84, 63, 214, 95, 95),
    decoder: client.getPlanetOfferedDecoder,
  },
  {
    name: 'PlanetProceedsClaimed',
    discriminator: Uint8Array.of(103, 248, 93, 12, 252, 89, 165, 204),
    decoder: client.getPlanetProceedsClaimedDecoder,
  },
  {
    name: 'PlanetSold',
    discriminator: Uint8Array.of(59, 209, 102, 98, 145, 32, 125, 84),
    decoder: client.getPlanetSoldDecoder,
  },
  {
    name: 'Prepaid',
    discriminator: Uint8Array.of(76, 209, 201, 79, 157, 141, 212, 183),
    decoder: client.getPrepaidDecoder,
  },
  {
    name: 'ProviderRegistered',
    discriminator: Uint8Array.of(38, 209, 137, 78, 185, 19, 147, 14),
    decoder: client.getProviderRegisteredDecoder,
  },
  {
    name: 'RoleDrawOpened',
    discriminator: Uint8Array.of(81, 228, 171, 116, 93, 150, 68, 10),
    decoder: client.getRoleDrawOpenedDecoder,
  },
  {
    name: 'RoleDrawn',
    discriminator: Uint8Array.of(240, 101, 187, 14, 181, 64, 10, 171),
    decoder: client.getRoleDrawnDecoder,
  },
  {
    name: 'RoleExpired',
    discriminator: Uint8Array.of(12, 132, 65, 237, 102, 223, 1, 18),
    decoder: client.getRoleExpiredDecoder,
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
    name: 'StakeReturned',
    discriminator: Uint8Array.of(114, 52, 93, 73, 157, 205, 19, 0),
    decoder: client.getStakeReturnedDecoder,
  },
  {
    name: 'StakeUnlocked',
    discriminator: Uint8Array.of(74, 89, 53, 221, 62, 32, 7, 81),
    decoder: client.getStakeUnlockedDecoder,
  },
  {
    name: 'StakingOpened',
    discriminator: Uint8Array.of(96, 229, 59, 53, 0, 28, 143, 180),
    decoder: client.getStakingOpenedDecoder,
  },
  {
    name: 'TokenIssued',
    discriminator: Uint8Array.of(65, 110, 17, 8, 4, 59, 43, 49),
    decoder: client.getTokenIssuedDecoder,
  },
  {
    name: 'TokenLabelled',
    discriminator: Uint8Array.of(83, 104, 197, 175, 218, 255, 155, 29),
    decoder: client.getTokenLabelledDecoder,
  },
  {
    name: 'TrustChanged',
    discriminator: Uint8Array.of(206, 227, 216, 8, 157, 239, 109, 92),
    decoder: client.getTrustChangedDecoder,
  },
  {
    name: 'TrustClosed',
    discriminator: Uint8Array.of(42, 111, 72, 88, 62, 185, 40, 57),
    decoder: client.getTrustClosedDecoder,
  },
  {
    name: 'UriRefreshed',
    discriminator: Uint8Array.of(174, 99, 95, 99, 124, 238, 54, 184),
    decoder: client.getUriRefreshedDecoder,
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
    reason: 'DecayOutOfBounds',
    message: 'The emission decay must be from 10,000 to 100,000 basis points of the slowest one.',
  },
  7001: {
    reason: 'GrowthOutOfBounds',
    message: 'Growth must be from 0.01 to 5 a period, and a level from 0.5 to 50 of size.',
  },
  7002: {
    reason: 'FloorOutOfBounds',
    message: 'A floor price must be from 0.000001 to 10,000 tokens for one EN.',
  },
  7003: {
    reason: 'LeastPrepaymentOutOfBounds',
    message: 'The least prepayment must be from 1 to 1,000 EN.',
  },
  7004: {
    reason: 'StakeOutOfBounds',
    message:
      "A Counter's stake must be at least one LP base unit, and a batch from 1 to 100 Counters.",
  },
  7005: {
    reason: 'RoleOutOfBounds',
    message: "The raider odds must be at most 100%, and a raider's first attack from 1 to 10.",
  },
  7006: {
    reason: 'ActionOutOfBounds',
    message: 'The action timer must be from 1 minute to 24 hours, and a path from 1 to 16 steps.',
  },
  7007: {
    reason: 'TrustOutOfBounds',
    message:
      'The trust bonus must be at most 50 points in all, and no more than that for one wallet.',
  },
  7008: {
    reason: 'CombatOutOfBounds',
    message: 'Base damage must be from 1 to 100, and the truce from 1 minute to 6 hours.',
  },
  7009: { reason: 'IdleOutOfBounds', message: 'A Counter may idle for 1 to 30 periods.' },
  7010: {
    reason: 'SameMint',
    message: 'bLIGHT, bDARK, WATER, EARTH and the two LP tokens must all be different mints.',
  },
  7011: {
    reason: 'WrongMint',
    message: "This is not the mint that applies here. Check the Counter's element.",
  },
  7012: { reason: 'CapReached', message: 'That would take the token past its cap.' },
  7013: {
    reason: 'BadCounterCount',
    message: 'Stake for at least one Counter, and no more than the batch limit.',
  },
  7014: {
    reason: 'ShortOfLp',
    message: 'The wallet holds too few LP tokens. Add liquidity, or stake for fewer Counters.',
  },
  7015: {
    reason: 'NotDepositor',
    message: 'Only the wallet that made a stake gets its Counters and its LP tokens.',
  },
  7016: { reason: 'NothingToMint', message: 'Every Counter of this stake has been minted.' },
  7017: { reason: 'StakeReturned', message: 'This stake has already been returned in full.' },
  7018: {
    reason: 'StakeLocked',
    message: 'The stake is locked for 90 days. Wait, or burn a Counter to take one unit back.',
  },
  7019: {
    reason: 'NotSinglyCreated',
    message: 'Only the level of a Counter that was created on its own frees its stake.',
  },
  7020: {
    reason: 'BelowRefundLevel',
    message: 'The Counter must reach level 8 first. If it is logged in, settle it.',
  },
  7021: { reason: 'WrongElement', message: "The Counter's element does not match." },
  7022: { reason: 'WrongCounter', message: 'This is not the Counter that applies here.' },
  7023: {
    reason: 'NoPoints',
    message: 'The Counter has no point to spend. It gains one with each level.',
  },
  7024: { reason: 'NotRaider', message: 'Only a raider can attack or raise its attack.' },
  7025: {
    reason: 'CounterResting',
    message: 'This Counter left the map less than 24 hours ago. Wait for it to rest.',
  },
  7026: {
    reason: 'WalletResting',
    message: 'Your last Counter left the map less than 24 hours ago. Wait before logging in.',
  },
  7027: {
    reason: 'AlreadyLoggedIn',
    message: 'This wallet already has a Counter on the map. Log it out first.',
  },
  7028: {
    reason: 'NotLoggedIn',
    message: 'This wallet has no Counter on the map. Log one in first.',
  },
  7029: { reason: 'CounterOnMap', message: 'The Counter is still on the map. Log it out first.' },
  7030: {
    reason: 'NotIdle',
    message: "This Counter's prepayment has not been over for long enough to log it out.",
  },
  7031: { reason: 'BadPeriodCount', message: 'Prepay for 1 to 7 periods.' },
  7032: {
    reason: 'PrepaymentTooSmall',
    message: 'Burn more of both tokens a period: each must buy the least EN at its floor price.',
  },
  7033: {
    reason: 'ShortOfBridged',
    message:
      'The wallet holds too little bLIGHT (for WATER) or bDARK (for EARTH). Get more, or burn less.',
  },
  7034: {
    reason: 'ShortOfNative',
    message:
      "The wallet holds too little of the other element's token. Swap for more, or burn less.",
  },
  7035: { reason: 'NotSettled', message: 'The wallet has periods to settle first.' },
  7036: {
    reason: 'PeriodMissing',
    message: 'The ledger has no row for a prepaid period. Load the ledger again.',
  },
  7037: {
    reason: 'NothingToWithdraw',
    message: 'There are no earnings of this token to withdraw. A period pays when it ends.',
  },
  7038: { reason: 'OffTheMap', message: 'Both coordinates must be within 65,535 of the centre.' },
  7039: {
    reason: 'WrongCell',
    message: 'A cell account is missing or does not match its hex. Load the map again.',
  },
  7040: { reason: 'CellOccupied', message: 'Another Counter stands there. Choose a free cell.' },
  7041: { reason: 'NotNeighbour', message: 'That hex is not next to the one before it.' },
  7042: {
    reason: 'BadPathLength',
    message: 'A path needs at least one step, and no more than the step limit.',
  },
  7043: {
    reason: 'PathTooCostly',
    message: "The path costs more than the Counter's Move. Choose a shorter one.",
  },
  7044: {
    reason: 'ActionNotReady',
    message: 'The Counter has acted recently. Wait for its action timer.',
  },
  7045: { reason: 'NoPlanet', message: 'There is no planet there.' },
  7046: { reason: 'PlanetExists', message: 'There is already a planet there.' },
  7047: {
    reason: 'NoAccess',
    message:
      'Choose a planet that you own or marked, or whose marker approved you in an earlier period.',
  },
  7048: { reason: 'NotYourPlanet', message: 'Choose a planet that you own.' },
  7049: {
    reason: 'PlanetNotBlocked',
    message: 'Nobody stands on that planet. Log in on the planet itself.',
  },
  7050: {
    reason: 'AlreadyMarked',
    message: 'Your mark is already on this planet, and marking it again would change nothing.',
  },
  7051: {
    reason: 'WrongPlayer',
    message: 'A player account is missing or belongs to another wallet. Load the map again.',
  },
  7052: { reason: 'SelfTrust', message: 'A wallet cannot approve itself.' },
  7053: { reason: 'AlreadyApproved', message: 'You have already approved this wallet.' },
  7054: { reason: 'NotApproved', message: 'You have not approved this wallet.' },
  7055: {
    reason: 'WrongTrust',
    message: 'The trust account is missing or belongs to another pair of wallets.',
  },
  7056: {
    reason: 'TrustInUse',
    message: 'An approval between these wallets still counts. End it and wait for the next period.',
  },
  7057: {
    reason: 'Allied',
    message: "Allies cannot attack each other or replace each other's marks.",
  },
  7058: {
    reason: 'InCombat',
    message: 'A wallet involved has an attack pending. Settle that attack first; anyone can.',
  },
  7059: {
    reason: 'Truce',
    message: 'No attack can start this close to the end of a period. Wait for the next one.',
  },
  7060: {
    reason: 'LedgerFull',
    message:
      'The ledger has no room for another period. Prepay fewer periods; settling and withdrawing still work.',
  },
  7061: {
    reason: 'AtPeace',
    message: 'That Counter has just been in an attack. Wait for its peace to end.',
  },
  7062: {
    reason: 'LedgerRentShort',
    message:
      'Rent has risen, and the ledger lacks more of it than one player is charged. Send the ledger the SOL that it lacks, or prepay fewer periods.',
  },
  7063: { reason: 'PlanetSalesClosed', message: 'The studio has not opened the sale of planets.' },
  7064: { reason: 'ZeroPrice', message: 'The price must be more than zero.' },
  7065: { reason: 'PlanetNotListed', message: 'That planet is not for sale.' },
  7066: { reason: 'OwnPlanet', message: 'A wallet cannot buy a planet from itself.' },
  7067: {
    reason: 'LandBelowLimit',
    message: 'The planet now adds less land than was asked for. A stranger may have marked it.',
  },
  7068: { reason: 'PlanetOfferExpired', message: "The offer's time has run out." },
  7069: { reason: 'PlanetNotWanted', message: 'The offer is for another planet or element.' },
  7070: {
    reason: 'OfferBelowLimit',
    message: 'The offer is now below the price that you signed. Look at it again.',
  },
  7071: {
    reason: 'ShortOfCurrency',
    message: 'The wallet holds too little of the token that planets sell for.',
  },
  7072: { reason: 'NoProceeds', message: 'There is nothing to claim from planet sales.' },
  7073: { reason: 'AboveFees', message: 'That is more than planet sales have earned the studio.' },
  7074: {
    reason: 'SellerJustLeft',
    message:
      'The seller left the map in this period, which has grown their planet already. It can be sold from the next period.',
  },
};
