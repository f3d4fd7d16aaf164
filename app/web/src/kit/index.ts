// Everything that a game's screens need.
export { ActionButton } from '../actions/ActionButton';
export { type ActionRequest, useAct } from '../actions/request';
export { useNow } from '../chain/clock';
export { type Quote, refresh, useChain, useQuote } from '../chain/queries';
export { askServer } from '../chain/server';
export { useSite, useToken, useTrine } from '../chain/site';
export { CheckResult } from '../draws/CheckResult';
export { DrawProgress } from '../draws/DrawProgress';
export { DrawResults } from '../draws/DrawResults';
export { GameFrame, type Tab } from '../shell/GameFrame';
export { useBalance } from '../wallet/Balances';
export { useMine, useVisitor, useWallet } from '../wallet/context';
export { NeedsWallet } from '../wallet/NeedsWallet';
export { Art } from './Art';
export { Boundary } from './Boundary';
export { Button, LinkButton } from './Button';
export { Dialog, DialogButton } from './Dialog';
export { Badge, Busy, Empty, Facts, Hint, Meter, Notice, Stats, type Tone } from './display';
export { Choice, Select, Stepper, TextField } from './fields';
export {
  formatBps,
  formatDuration,
  formatNumber,
  reasonFor,
  shortAddress,
  titleCase,
} from './format';
export { useAddressInput, useAmountInput } from './inputs';
export { Columns, Grid, Panel, Row, Screen, Section, Stack } from './layout';
export { Gallery, Table } from './lists';
export { NftFooter } from './NftFooter';
export { Reveal } from './Reveal';
export { Tile } from './Tile';
export { toast } from './toasts';
export { useFilters } from './useFilters';
export { Ago, Amount, Countdown, SOL, SkipWait, Who } from './values';
