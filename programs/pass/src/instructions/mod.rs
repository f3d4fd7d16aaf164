mod approve;
mod create_pass;
mod execute;
mod owners;
mod sessions;

pub use approve::*;
pub use create_pass::*;
pub use execute::*;
pub use owners::*;
pub use sessions::*;
