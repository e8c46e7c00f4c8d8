use games::world::Seat;
use games::world::roam::{Event, Happening, Status, Thing, Weapon};

use crate::feats::Feat::*;
use crate::feats::Feats;
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const HERE: Scope = Scope::Mode(&games::world::roam::MODE);

#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("meals-1",          2, HERE, Meals,           OneRun, [3, 10],      1),
    mission("hunts-1",          2, HERE, Hunts,           Total,  [2, 8],       1),
    mission("stamps-1",         3, HERE, Stamps,          OneRun, [10, 24],     1),
    mission("knock-outs-1",     4, HERE, KnockOuts,       OneRun, [2, 5],       1),
    mission("garments-1",       5, HERE, Garments,        OneRun, [2, 3],       1),
    mission("species-1",        6, HERE, SpeciesKinds,    OneRun, [3, 5],       2),
    mission("hat-1",            7, HERE, HatKnockOuts,    OneRun, [1, 2],       2),
    mission("foods-1",          8, HERE, FoodKinds,       OneRun, [4, 6],       2),
    mission("world-score-1",   13, HERE, Score,           OneRun, [200, 400],   2),
    mission("hunts-2",         13, HERE, Hunts,           OneRun, [8, 14],      2),
    mission("weapons-1",       22, HERE, WeaponKinds,     OneRun, [3, 4],       2),
    mission("streak-1",        23, HERE, KnockOutStreak,  OneRun, [4, 6],       2),
    mission("fists-1",         24, HERE, FistKnockOuts,   OneRun, [1, 3],       2),
    mission("knock-outs-2",    24, HERE, KnockOuts,       Total,  [20, 40],     2),
    mission("world-score-2",   26, HERE, Score,           OneRun, [900, 1400],  3),
    mission("foods-2",         27, HERE, FoodKinds,       OneRun, [7, 8],       3),
    mission("hat-2",           28, HERE, HatKnockOuts,    OneRun, [5, 8],       3),
    mission("streak-2",        30, HERE, KnockOutStreak,  OneRun, [8, 11],      3),
];

impl Feats {
    /// Roam is followed as a player's client hears of it, which is the same offline and online. `status` is that of
    /// the player's figure.
    pub fn follow_roam(&mut self, you: Seat, status: &Status, events: &[Event]) {
        for event in events {
            match event.what {
                Happening::KnockedOut { .. } if event.seat == you => self.break_streak(KnockOutStreak),
                Happening::KnockedOut { blow, .. } if blow.by == you => {
                    self.add(KnockOuts);
                    self.add(KnockOutStreak);
                    self.add_if(HatKnockOuts, status.outfit[0].is_some());
                    self.add_if(FistKnockOuts, blow.weapon == Weapon::Fists);
                    self.meet_kind(WeaponKinds, blow.weapon as u8);
                }
                Happening::Hurt(blow) if blow.by == you => self.meet_kind(WeaponKinds, blow.weapon as u8),
                _ if event.seat != you => {}
                Happening::Hunted { species, .. } => {
                    self.add(Hunts);
                    self.meet_kind(SpeciesKinds, species as u8);
                }
                Happening::Took { thing: Thing::Food(food), .. } => {
                    self.add(Meals);
                    self.meet_kind(FoodKinds, food as u8);
                }
                Happening::Stamped => self.add(Stamps),
                _ => {}
            }
        }
        self.reach(Garments, status.outfit.iter().flatten().count() as u32);
        self.reach(Score, status.score);
    }
}
