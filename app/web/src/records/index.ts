import { later } from '../kit';

// Each is its own download: the bell is in every header, and the others bring the games' decoders.
export const Bell = /* @__PURE__ */ later(() => import('./Bell'), 'Bell');
export const Dashboard = /* @__PURE__ */ later(() => import('./Dashboard'), 'Dashboard');
export const History = /* @__PURE__ */ later(() => import('./History'), 'History');
export const Inbox = /* @__PURE__ */ later(() => import('./Inbox'), 'Inbox');
