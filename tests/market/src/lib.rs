//! The market on the compiled program.
