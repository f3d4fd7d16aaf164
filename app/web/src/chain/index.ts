export { queryClient } from './cache';
export { skipTime, startClock, useClockSync, useNow } from './clock';
export { LagNotice } from './LagNotice';
export { refresh } from './live';
export { type Key, type ReadOptions, catchUp, useChain, useQuote } from './queries';
export { type Site, askServer, drawFromFaucet, loadSite } from './server';
export { SiteContext, useSite, useToken, useTrine } from './site';
export { Ago, Countdown, SkipWait } from './timers';
export { useLongList } from './useLongList';
