mod accept_card_offer;
mod accept_offer;
mod cancel_offer;
mod claim_nft;
mod make_offer;

pub use accept_card_offer::*;
pub use accept_offer::*;
pub use cancel_offer::*;
pub use claim_nft::*;
pub use make_offer::*;
