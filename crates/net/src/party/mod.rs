//! Both ends of a match of Party. The [`Room`] decides which inputs count and when, and a [`Client`] plays them again.

mod client;
mod forecast;
mod room;

pub use client::Client;
use games::world::party::{Input, Order, Party};
use games::world::{Controls, Seat};
pub use room::Room;

/// What a tick's controls change. The attack is the dash.
fn inputs(party: &Party, seat: Seat, controls: Controls) -> impl Iterator<Item = Input> + use<> {
    let walk = (controls.walk != party.field().runner(seat).walk).then_some(Order::Walk(controls.walk));
    walk.into_iter().chain(controls.attack.then_some(Order::Dash)).map(move |order| Input { seat, order })
}
