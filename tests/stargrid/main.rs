//! StarGrid on the compiled program. Expected figures come from the manual and docs/stargrid.md.

mod combat;
mod defeat;
mod exits;
mod expiry;
mod guards;
mod history;
mod hostile;
mod ledger;
mod login;
mod marks;
mod movement;
mod outlook;
mod peace;
mod planet_sales;
mod prepay;
mod roles;
mod scenes;
mod settle;
mod setup;
mod staking;
mod trust;
mod unstaking;
