//! The tricks that go round a fixed list of beats.

use super::Stance;
use super::beats::{as_part, ease};
use crate::catch::journey::crowding::clearest;
use crate::catch::journey::flight::Spot;
use crate::catch::journey::stage::offspring::{IN_THE_LIGHT, THROWN_LIFE};
use crate::catch::journey::stage::{Phase, Role, Trick};
use crate::catch::journey::{Flight, Flyer, Journey, Millis};

/// How long a tell is shown.
const TELL: Millis = 700;
const CLOSING: Millis = 600;
const STROLL: Millis = 1100;

/// From laying the loot out to setting off for it.
const HEAD_START: Millis = 1100;
const DAZED: Millis = 1300;
/// For a part to fly out, and again to fly back.
const FLING: Millis = 500;

impl Trick {
    /// In one round.
    pub(super) fn beats(self) -> u32 {
        match self {
            Self::Crawl => 1,
            Self::Hide => 3,
            Self::Throw | Self::Steal | Self::Split => 4,
        }
    }
}

impl Journey {
    /// It is guarded until it throws its parts, and then open for `pace`.
    pub(super) fn throw(&mut self, phase: &Phase, beat: u32) {
        match beat % phase.trick.beats() {
            0 => {
                let across = if self.here().across < 0.5 { self.share(60, 90) } else { self.share(10, 40) };
                let to = Spot::new(across, self.share(15, 45));
                self.glide(Stance::Guarded, STROLL, to);
            }
            1 => self.stay(Stance::Winding, TELL),
            2 => {
                let (from, count) = (self.here(), phase.parts.len());
                let thrown = phase.parts.iter().enumerate().filter_map(|(index, item)| {
                    let to = Spot::new((index as f32 + 0.3) / (count as f32 - 0.4), 1.0);
                    // Sideways first, so that they part at once.
                    let way = |time: f32| {
                        Spot::new(
                            from.toward(to, ease(0.25 + 2.0 * time)).across,
                            from.toward(to, 0.2 + 0.8 * time).down,
                        )
                    };
                    Some(Flight::new((*item)?.into(), self.now, THROWN_LIFE, &way))
                });
                let thrown = thrown.collect();
                self.begin_round();
                self.launch_parts(thrown);
                self.stay(Stance::Open, phase.pace);
            }
            _ => self.stay(Stance::Closing, CLOSING),
        }
    }

    /// It runs from one part to the next, `pace` apart. If it gets none of them, it is open for a moment.
    pub(super) fn steal(&mut self, phase: &Phase, beat: u32) {
        match beat % phase.trick.beats() {
            0 => self.stay(Stance::Telling, TELL),
            1 => {
                self.begin_round();
                let loot = phase.parts.items().filter(|item| item.role() == Role::Fruit).count() as Millis;
                let (length, mut stops) = (HEAD_START + loot * phase.pace, vec![self.here()]);
                for item in phase.parts.items().map(as_part) {
                    let is_loot = item.role == Role::Part;
                    let life = if is_loot { HEAD_START + stops.len() as Millis * phase.pace } else { length };
                    let place = self.put_down(item, life, &|place, _| place);
                    stops.extend(is_loot.then_some(place));
                }
                // Late presses may still take the last, so the beat outlasts it.
                let beat = length + TELL / 2;
                self.beat(Stance::Roaming, beat, &|time| {
                    let legs = ((time * beat as f32 - HEAD_START as f32) / phase.pace as f32).clamp(0.0, loot as f32);
                    let leg = (legs as usize).min(stops.len() - 2);
                    stops[leg].toward(stops[leg + 1], ease(legs - leg as f32))
                });
            }
            2 if !self.boss().has_healed => self.stay(Stance::Open, DAZED),
            3 if !self.boss().has_healed => self.stay(Stance::Closing, CLOSING),
            _ => self.stay(Stance::Roaming, TELL / 4),
        }
    }

    /// It sets off in a straight line among its parts, puts out the light, and is open for `pace` as it flies on.
    pub(super) fn hide(&mut self, phase: &Phase, beat: u32) {
        match beat % phase.trick.beats() {
            0 => {
                self.begin_round();
                let turn = self.share(0, 100);
                self.glide(Stance::Roaming, STROLL, on_rim(turn));
            }
            1 => {
                let (from, length) = (self.here(), IN_THE_LIGHT + phase.pace);
                let to = Spot::new(1.0 - from.across, 1.0 - from.down)
                    .toward(Spot::new(self.share(0, 100), self.share(0, 100)), 0.3);
                self.beat(Stance::Telling, length, &|time| from.toward(to, time));
                let dark_from = self.now + IN_THE_LIGHT;
                (self.boss().beat_ends, self.boss().dark_from) = (dark_from, Some(dark_from));
                phase.parts.items().for_each(|item| _ = self.put_down(item.into(), length, &|place, _| place));
            }
            _ => {
                let (body, now) = (self.body().clone(), self.now);
                self.beat(Stance::Open, phase.pace, &|time| body.spot(now + (time * phase.pace as f32) as Millis));
            }
        }
    }

    /// It flings its parts out for `pace`, and takes back those that are left. Then it is open for a moment.
    pub(super) fn split(&mut self, phase: &Phase, beat: u32) {
        match beat % phase.trick.beats() {
            0 => self.stay(Stance::Telling, TELL),
            1 => {
                self.begin_round();
                let (from, life) = (self.here(), phase.pace + 2 * FLING);
                self.stay(Stance::Roaming, life + TELL / 2);
                let out = |time: f32| ease(time.min(1.0 - time) * life as f32 / FLING as f32);
                for item in phase.parts.items().map(as_part) {
                    self.put_down(item, life, &|place, time| from.toward(place, out(time)));
                }
            }
            2 => {
                let to = Spot::new(self.share(25, 75), self.share(25, 75));
                self.glide(Stance::Open, DAZED, to);
            }
            _ => self.stay(Stance::Closing, CLOSING),
        }
    }

    /// Launches a part for a place that is clear of the rest, and returns that place.
    fn put_down(&mut self, item: Flyer, life: Millis, way: &dyn Fn(Spot, f32) -> Spot) -> Spot {
        let (now, dice) = (self.now, &mut self.dice);
        let part = clearest(&self.flights, &mut || {
            let [across, down] = [(); 2].map(|()| dice.within(3..=97) as f32 / 100.0);
            vec![Flight::new(item, now, life, &|time| way(Spot::new(across, down), time))]
        });
        let place = part[0].spot(now + life / 2);
        self.launch_parts(part);
        place
    }

    /// From and to so many percent.
    fn share(&mut self, least: i32, most: i32) -> f32 {
        self.dice.within(least..=most) as f32 / 100.0
    }
}

fn on_rim(turns: f32) -> Spot {
    let (across, down) = Spot::default().around(0.4, turns).offset;
    Spot::new(0.5 + across, 0.5 + down)
}
