use games::world::party::{Input, Order, Party};
use games::world::{Controls, Seat};

/// What a tick's controls change. The attack is the dash.
pub fn inputs(party: &Party, seat: Seat, controls: Controls) -> impl Iterator<Item = Input> + use<> {
    let walk = (controls.walk != party.field.runner(seat).walk).then_some(Order::Walk(controls.walk));
    walk.into_iter().chain(controls.attack.then_some(Order::Dash)).map(move |order| Input { seat, order })
}
