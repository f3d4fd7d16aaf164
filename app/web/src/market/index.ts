export { ItemDeal } from './ItemDeal';
export { ItemPage } from './ItemPage';
export { Market } from './Market';
export { LEAVES_NOTHING, OwnListingControls, SellButton, useBearings } from './Sell';
export { type Look, type PriceFormProps, type Till, type Ware, defineWare } from './ware';
