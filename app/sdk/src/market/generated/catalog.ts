// Generated from idl/market.json by `npm run generate`. Do not edit.

import { accountKind, type EventKind, type Refusals } from '../../kinds';
import * as client from './index';

export const accounts = {};

export interface Events {}

export const events: readonly EventKind[] = [];

export const refusals: Refusals = {};
