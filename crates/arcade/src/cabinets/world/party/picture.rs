use games::Tick;
use games::world::Spot;
use games::world::party::{Party, Phase, Prop, PropPlace};
use net::party::Places;

/// The moment at which the figures are drawn. In a room, that is ahead of the match that the room has confirmed.
pub(super) struct Picture<'a> {
    pub foreseen: &'a Party,
    pub places: Places,
    /// How many ticks ahead.
    pub lead: Tick,
}

impl Picture<'_> {
    /// What a player must time a move by is of this moment. Who has what is as it was confirmed.
    pub fn props(&self, confirmed: &Party) -> impl Iterator<Item = Prop> {
        let [sure, foreseen] = [confirmed, self.foreseen].map(|party| party.round().props(&party.field));
        let is_timed = |prop: &Prop| {
            matches!(prop.place, PropPlace::Ball { .. } | PropPlace::Danger { .. } | PropPlace::Sign { .. })
        };
        let timed = foreseen.into_iter().filter(is_timed);
        let mut balls = self.places.balls();
        timed.chain(sure.into_iter().filter(move |prop| !is_timed(prop))).map(move |mut prop| {
            match &mut prop.place {
                PropPlace::Ball { at, .. } => *at = balls.next().unwrap_or(*at),
                PropPlace::Loose { at, height: 0 } => *at = self.carried_on(*at),
                _ => {}
            }
            prop
        })
    }

    /// Where a belt has by now taken a thing that was confirmed to lie here.
    pub fn carried_on(&self, at: Spot) -> Spot {
        let ticks = if self.foreseen.phase == Phase::Play { self.lead } else { 0 };
        (0..ticks).fold(at, |at, _| self.foreseen.field.arena.carry(at))
    }
}
