//! The market's rules.

rules! {
    enums: [],
}
