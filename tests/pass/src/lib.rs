//! The pass on the compiled program.
