//! What simulated players show about each mode: its balance, that it can be won, and that it is deterministic.

mod catch_balance;
mod dailies_balance;
mod duel_balance;
mod edited_stages;
mod flap_solver;
mod frame_rates;
mod goals_balance;
mod journey_balance;
mod journey_sky;
mod made_balance;
mod party_balance;
mod people;
mod race_balance;
mod replay_size;
mod rush_balance;
mod trek_balance;
mod trek_solver;
mod world_balance;
