//! The pass's rules.

rules! {
    enums: [],
}
