//! What lies on the ground, and what picking it up does.

use crate::world::roam::{Event, Figure, Happening, Item, Thing, Weapon, World};
use crate::world::{Angle, Seat, Spot};

impl World {
    /// When the ground is full, the oldest item makes room.
    pub(crate) fn lay(&mut self, thing: Thing, near: Spot) {
        if self.items.all.len() >= self.tuning.most_items {
            self.items.all.remove(0);
        }
        self.items.add(Item { thing, at: self.map.nearest_free(near), laid_at: self.tick });
    }

    pub(crate) fn pick_up_items(&mut self, events: &mut Vec<Event>) {
        for seat in Seat::ALL {
            let figure = &self.figures[seat.index()];
            let is_taken = |item: &Item| {
                item.at.is_within(self.tuning.pick_up, figure.body.at)
                    && self.tick.saturating_sub(item.laid_at) >= self.tuning.landing
                    && wants(figure, item.thing)
            };
            if let Some(item) = self.items.take(is_taken) {
                let healed = self.take(seat, item.thing);
                self.tell(seat, Happening::Took { thing: item.thing, healed }, events);
            }
        }
    }

    /// Old items wilt, and whatever is short grows back, one of each kind at a time.
    pub(crate) fn tend_items(&mut self) {
        if self.tick.is_multiple_of(self.tuning.regrow_gap) {
            self.items.retain(|item| self.tick.saturating_sub(item.laid_at) < self.tuning.item_life);
            self.grow_items();
        }
    }

    pub(crate) fn grow_items(&mut self) {
        let weapon = self.dice.pick(self.tuning.found_weapons);
        let stock = [
            (Thing::Food(self.dice.pick(self.tuning.wild_food)), self.tuning.food),
            (Thing::Weapon(weapon, self.tuning.arms(weapon).ammo), self.tuning.weapons),
            (Thing::Garment(self.dice.pick(self.tuning.garments)), self.tuning.clothes),
        ];
        for (thing, wanted) in stock {
            let kind = std::mem::discriminant(&thing);
            if self.items.iter().filter(|item| std::mem::discriminant(&item.thing) == kind).count() < wanted {
                let at = self.map.free_spot(&mut self.dice);
                self.lay(thing, at);
            }
        }
    }

    /// Returns the hearts that it gave.
    fn take(&mut self, seat: Seat, thing: Thing) -> u8 {
        let Figure { status, body, controls, .. } = &mut self.figures[seat.index()];
        let hearts_before = status.hearts;
        match thing {
            Thing::Food(food) => {
                status.hearts = (status.hearts + self.tuning.food_hearts(food)).min(self.tuning.hearts)
            }
            Thing::Garment(garment) => status.outfit[garment.slot()] = Some(garment),
            Thing::Weapon(weapon, ammo) if weapon == status.weapon => {
                status.ammo =
                    status.ammo.saturating_add(ammo).min(self.tuning.most_loads * self.tuning.arms(weapon).ammo);
            }
            Thing::Weapon(weapon, ammo) => {
                let (old, old_ammo) = (status.weapon, status.ammo);
                (status.weapon, status.ammo) = (weapon, ammo);
                let behind =
                    body.at.moved(controls.walk.unwrap_or_default().turned(Angle::HALF), self.tuning.swap_distance);
                if old != Weapon::Fists {
                    self.lay(Thing::Weapon(old, old_ammo), behind);
                }
            }
        }
        self.figure(seat).status.hearts - hearts_before
    }
}

/// Only a walker swaps weapons, or one who stood on the pair would swap for ever.
fn wants(figure: &Figure, thing: Thing) -> bool {
    let is_swap = matches!(thing, Thing::Weapon(weapon, _) if ![Weapon::Fists, weapon].contains(&figure.status.weapon));
    figure.status.is_standing() && (!is_swap || figure.body.is_walking)
}
