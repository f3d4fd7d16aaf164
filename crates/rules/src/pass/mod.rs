//! The pass's rules.
