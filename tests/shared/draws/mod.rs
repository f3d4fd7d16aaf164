//! The life cycle of a draw, on Zodiac's eggs and challenges.

mod fairness;
mod late;
mod moving;
mod nursery;
mod switchboard;
mod timing;
