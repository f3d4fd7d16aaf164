export { GameFrame, type Tab } from './GameFrame';
