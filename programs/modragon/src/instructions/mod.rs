mod breeding;
mod eggs;
mod growth;
mod habitats;
mod payment;
mod studio;

pub use breeding::*;
pub use eggs::*;
pub use growth::*;
pub use habitats::*;
pub use payment::*;
pub use studio::*;
