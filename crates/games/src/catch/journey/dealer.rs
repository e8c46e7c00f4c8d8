//! Turns a stage's waves into flights. What it deals follows from the stage alone, so every try has the same sky.

use super::crowding::clearest;
use super::figure::Room;
use super::flight::Spot;
use super::path::Course;
use super::stage::{Item, OPENING, Shape, Wave};
use super::{Flight, Millis, Stage};
use crate::{Dice, Seed, Stream};

/// Nothing new comes for this long before the finale.
pub(super) const LULL: Millis = 2200;
/// In turns a second.
const RING_SPIN: f32 = 0.07;

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    dice: Dice,
    ring_room: Room,
    /// For the stage's `waves` and its `also`.
    cursors: [Cursor; 2],
    /// Those that may still be in the air, caught or not.
    dealt: Vec<Flight>,
}

#[derive(Clone, Copy, Debug)]
struct Cursor {
    wave: usize,
    /// How many times it has come in this row.
    times: u32,
    due: Millis,
}

/// One coming of a wave.
struct Hand<'a> {
    stage: &'a Stage,
    wave: &'a Wave,
    start: Millis,
    is_mirrored: bool,
    /// When the finale begins.
    finale: Millis,
}

impl Dealer {
    pub fn new(seed: Seed, ring_room: Room) -> Self {
        let cursors = [Cursor { wave: 0, times: 0, due: OPENING }; 2];
        Self { dice: Dice::new(seed, Stream::Spawns), ring_room, cursors, dealt: Vec::new() }
    }

    /// The next wave, if it starts before `horizon`, without whatever would come too near the finale.
    pub fn deal(&mut self, stage: &Stage, horizon: Millis, finale: Millis) -> Option<Vec<Flight>> {
        let lists = [&stage.waves, &stage.also].into_iter().zip(&mut self.cursors);
        let due = lists.filter(|(waves, cursor)| !waves.is_empty() && cursor.due < horizon);
        let (waves, cursor) = due.min_by_key(|(_, cursor)| cursor.due)?;
        let hand =
            Hand { stage, wave: &waves[cursor.wave], start: cursor.due, is_mirrored: cursor.times % 2 == 1, finale };
        cursor.due += hand.quickened(hand.wave.length());
        cursor.times = (cursor.times + 1) % hand.wave.times;
        cursor.wave = (cursor.wave + usize::from(cursor.times == 0)) % waves.len();
        Some(self.lay_out(&hand))
    }

    pub fn deal_finale(&mut self, stage: &Stage, start: Millis) -> Vec<Flight> {
        let hand =
            stage.finale.as_ref().map(|wave| Hand { stage, wave, start, is_mirrored: false, finale: Millis::MAX });
        hand.map(|hand| self.lay_out(&hand)).unwrap_or_default()
    }

    /// After the finale has stopped the waves.
    pub fn resume(&mut self, now: Millis) {
        self.cursors.iter_mut().for_each(|cursor| cursor.due = now);
    }

    fn lay_out(&mut self, hand: &Hand) -> Vec<Flight> {
        self.dealt.retain(|flight| flight.exit > hand.start);
        let first = self.dealt.len();
        let mut items = hand.wave.of.to_vec();
        if hand.wave.is_shuffled() {
            (1..items.len()).for_each(|last| items.swap(last, self.dice.below(last as u32 + 1) as usize));
        }
        let members = (0..).zip(items).filter_map(|(index, item)| Some((index, item?)));
        let members = Vec::from_iter(members.filter(|&(index, _)| hand.has_time_for(index)));
        let together = if hand.wave.shape == Shape::Scatter { 1 } else { members.len().max(1) };
        members.chunks(together).for_each(|group| self.place(hand, group));
        self.dealt[first..].to_vec()
    }

    fn place(&mut self, hand: &Hand, group: &[(i32, Item)]) {
        let (dice, ring_room) = (&mut self.dice, self.ring_room);
        let flights = clearest(&self.dealt, &mut || {
            let [lane, depth] = [hand.wave.lane, hand.wave.depth]
                .map(|percent| percent.unwrap_or_else(|| dice.within(0..=100)) as f32 / 100.0);
            let course = Course { lane, depth, is_mirrored: hand.is_mirrored };
            group.iter().map(|&(index, item)| hand.flight(index, item, course, ring_room)).collect()
        });
        self.dealt.extend(flights);
    }
}

impl Hand<'_> {
    fn quickened(&self, time: Millis) -> Millis {
        self.stage.quickened(time, self.start)
    }

    fn start_of(&self, index: i32) -> Millis {
        self.start + self.quickened(self.wave.delay(index))
    }

    /// A formation comes whole or not at all.
    fn has_time_for(&self, index: i32) -> bool {
        let last = if matches!(self.wave.shape, Shape::Scatter | Shape::Train) { index } else { self.wave.count() - 1 };
        self.start_of(last) < self.finale - LULL
    }

    fn flight(&self, index: i32, item: Item, course: Course, ring_room: Room) -> Flight {
        let (start, life) = (self.start_of(index), self.quickened(self.wave.life));
        Flight::new(item.into(), start, life, &|time| {
            let at = start + (time * life as f32) as Millis;
            self.spot(index, course, time, at, ring_room)
        })
    }

    fn spot(&self, index: i32, course: Course, time: f32, at: Millis, ring_room: Room) -> Spot {
        let Wave { shape, path, .. } = *self.wave;
        let count = self.wave.count();
        let spread = |index: i32, count: i32| (index as f32 + 0.3) / (count as f32 - 0.4);
        let course = match shape {
            Shape::Row | Shape::Vee | Shape::Zigzag if path.is_round() => {
                Course { lane: course.lane + index as f32 / count as f32, ..course }
            }
            Shape::Row | Shape::Vee | Shape::Zigzag => Course { lane: spread(index, count), ..course },
            Shape::Grid => Course { lane: spread(index % 3, 3), depth: spread(index / 3, (count + 2) / 3), ..course },
            _ => course,
        };
        let spot = path.spot(course, time);
        let spot = self.stage.wind.map_or(spot, |wind| wind.blow(spot, at));
        let spin = RING_SPIN * (at - self.start) as f32 / if self.is_mirrored { -1000.0 } else { 1000.0 };
        shape.place(spot, index, count, spin, ring_room)
    }
}
