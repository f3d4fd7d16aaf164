export { expect } from '@playwright/test';
export { act, button, click, openTab, review, sign, test } from './fixtures';
export { cutStream, methodOf, refocus, withSlowRpc } from './rpc';
export { shoot } from './screenshots';
export { showAccounts } from './wallet';
