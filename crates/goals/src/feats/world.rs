use games::world::{Event, Happening, Seat, Status, Thing, Weapon};

use super::{Feat, Feats};

impl Feats {
    /// World is followed as a player's client hears of it, which is the same offline and online. `status` is that of
    /// the player's figure.
    pub fn follow_world(&mut self, you: Seat, status: &Status, events: &[Event]) {
        for event in events {
            match event.what {
                Happening::KnockedOut { .. } if event.seat == you => self.break_streak(Feat::KnockOutStreak),
                Happening::KnockedOut { blow, .. } if blow.by == you => {
                    self.add(Feat::KnockOuts);
                    self.add(Feat::KnockOutStreak);
                    self.add_if(Feat::HatKnockOuts, status.outfit[0].is_some());
                    self.add_if(Feat::FistKnockOuts, blow.weapon == Weapon::Fists);
                    self.meet_kind(Feat::WeaponKinds, blow.weapon as u8);
                }
                Happening::Hurt(blow) if blow.by == you => self.meet_kind(Feat::WeaponKinds, blow.weapon as u8),
                _ if event.seat != you => {}
                Happening::Hunted { species, .. } => {
                    self.add(Feat::Hunts);
                    self.meet_kind(Feat::SpeciesKinds, species as u8);
                }
                Happening::Took { thing: Thing::Food(food), .. } => {
                    self.add(Feat::Meals);
                    self.meet_kind(Feat::FoodKinds, food as u8);
                }
                Happening::Stamped => self.add(Feat::Stamps),
                _ => {}
            }
        }
        self.reach(Feat::Garments, status.outfit.iter().flatten().count() as u32);
        self.reach(Feat::Score, status.score);
    }
}
