//! Approvals and alliances.

mod close_trust;
mod decline_trust;
mod set_trust;

pub use close_trust::*;
pub use decline_trust::*;
pub use set_trust::*;
