export { readClock, skipTime, useClockSync, useNow } from './clock';
export {
  type Key,
  type ReadOptions,
  catchUp,
  queryClient,
  refresh,
  useChain,
  useQuote,
} from './queries';
export { type Site, askServer, drawFromFaucet, loadSite } from './server';
export { SiteContext, useSite, useToken, useTrine } from './site';
export { Ago, Countdown, SkipWait } from './timers';
