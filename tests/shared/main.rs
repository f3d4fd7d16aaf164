//! What the three programs share, tested on each of them.

mod check_rounds;
mod verifier;
