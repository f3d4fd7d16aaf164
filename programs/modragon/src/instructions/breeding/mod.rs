mod breed;
mod lay;

pub use breed::*;
pub use lay::*;
