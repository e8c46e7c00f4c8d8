mod added;
mod changed;
mod first;

use super::*;

impl Rig {
    fn shown(&self, emoji: &str) -> Vec<PropPlace> {
        let props = self.party.round().props(&self.party.field).into_iter();
        props.filter(|prop| prop.emoji == emoji).map(|prop| prop.place).collect()
    }

    fn spots(&self, emoji: &str) -> Vec<Spot> {
        let spot = |place| match place {
            PropPlace::Carried { by } | PropPlace::Guise { by } => self.at(by),
            PropPlace::Loose { at, .. }
            | PropPlace::Base { at, .. }
            | PropPlace::Ball { at, .. }
            | PropPlace::Zone { at, .. }
            | PropPlace::Danger { at, .. }
            | PropPlace::Sign { at, .. } => at,
        };
        self.shown(emoji).into_iter().map(spot).collect()
    }

    fn wait_for(&mut self, emoji: &str) {
        while self.shown(emoji).is_empty() {
            assert_eq!(self.party.phase, Phase::Play, "no {emoji} came");
            self.wait(1);
        }
    }

    fn arrow(&self, seat: Seat) -> Option<Spot> {
        self.party.round().target(seat, &self.party.field)
    }

    fn centre(&self) -> Spot {
        self.party.field.arena.centre()
    }
}
