// Generated from crates/rules-wasm by `npm run generate`. Do not edit.

import type * as kit from '@solana/kit';
import { rule } from '../../rules/call';
import type * as client from './index';
