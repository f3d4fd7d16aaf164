export { expect } from '@playwright/test';
export { act, click, openTab, sign, test } from './fixtures';
export { shoot } from './screenshots';
