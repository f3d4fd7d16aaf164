export { type Hex, type Region, sameHex } from './geometry';
export { HexMap } from './HexMap';
export type { MapCounter, MapPath, MapPlanet } from './scene';
