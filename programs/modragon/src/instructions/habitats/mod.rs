mod claim;
mod player;
mod recall;
mod station;
mod sync_habitats;

pub use claim::*;
pub use player::*;
pub use recall::*;
pub use station::*;
pub use sync_habitats::*;
