//! The life cycle of a draw, on Zodiac's eggs.

mod fairness;
mod moving;
mod nursery;
mod switchboard;
mod timing;
