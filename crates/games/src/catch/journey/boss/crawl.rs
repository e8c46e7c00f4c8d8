//! The trick of crawling around a figure of eight with a tail of segments. Only the last good segment can be caught, and
//! with none left the head is open. The phase's `pace` is how long it takes to move by one segment.

use super::Stance;
use super::beats::{OVERLAP, as_part};
use crate::catch::journey::flight::Spot;
use crate::catch::journey::path::sine;
use crate::catch::journey::stage::Phase;
use crate::catch::journey::{Flight, Journey, Millis};
use crate::catch::{Field, Point};

/// From the rim of the head to the first segment, and from each to the next.
const NECK: i32 = 100;
const SPACING: f32 = 380.0;
const APPROACH: Millis = 900;
const LEG: Millis = 5000;
const DAZED: Millis = 1800;
const CLOSING: Millis = 600;

/// Points along the figure, each with its distance from the first. It is laid on the real field, so that segments
/// keep their spacing whatever its shape.
struct Track(Vec<(f32, Spot)>);

impl Track {
    const POINTS: i32 = 64;

    fn new(field: Field) -> Self {
        let (mut distance, mut last) = (0.0, None::<Point>);
        let point = |index: i32| {
            let turns = index as f32 / Self::POINTS as f32;
            let (long, short) = (0.5 + 0.44 * sine(turns), 0.5 + 0.39 * sine(2.0 * turns));
            let spot = if field.width > field.height { Spot::new(long, short) } else { Spot::new(short, long) };
            distance +=
                last.replace(spot.on(field)).map_or(0, |last| last.distance_squared(spot.on(field)).isqrt()) as f32;
            (distance, spot)
        };
        Self((0..=Self::POINTS).map(point).collect())
    }

    fn spot(&self, distance: f32) -> Spot {
        let distance = (distance as i32).rem_euclid(self.0[self.0.len() - 1].0 as i32) as f32;
        let next = self.0.partition_point(|&(passed, _)| passed <= distance);
        let ((start, from), (end, to)) = (self.0[next - 1], self.0[next]);
        from.toward(to, (distance - start) / (end - start))
    }
}

impl Journey {
    pub(super) fn crawl(&mut self, phase: &Phase, beat: u32) {
        let (field, crawled, stance) = (self.field, self.boss().crawled, self.boss().stance);
        // It has been going along the track since its last beat began.
        let is_under_way = !self.boss().parts.is_empty();
        let speed = SPACING / phase.pace as f32;
        let head = crawled + if is_under_way { speed * (self.now - self.body().start) as f32 } else { 0.0 };
        self.boss().crawled = head;

        if beat == 0 || !is_under_way && stance != Stance::Open && self.boss().track_field != field {
            self.boss().track_field = field;
            return self.glide(Stance::Roaming, APPROACH, Track::new(field).spot(head));
        }
        if stance == Stance::Open {
            return self.stay(Stance::Closing, CLOSING);
        }
        if is_under_way && self.next_part().is_none() {
            self.begin_round();
            return self.stay(Stance::Open, DAZED);
        }

        let (now, first) = (self.now, self.boss().parts.first().copied());
        let (track, life) = (&Track::new(self.boss().track_field), LEG + OVERLAP);
        let neck = (self.body().radius + NECK) as f32;
        let way =
            |index: u32| move |time: f32| track.spot(head - neck - SPACING * index as f32 + speed * life as f32 * time);
        match first {
            Some(first) => {
                let parts = self.boss().parts.clone();
                for segment in self.flights.iter_mut().filter(|flight| parts.contains(&flight.id)) {
                    segment.set_way(now, life, &way(segment.id - first));
                }
            }
            None => {
                let segments = (0..).zip(phase.parts.items());
                self.launch_parts(
                    segments.map(|(index, item)| Flight::new(as_part(item), now, life, &way(index))).collect(),
                );
            }
        }
        self.beat(Stance::Roaming, LEG, &|time| track.spot(head + speed * LEG as f32 * time));
    }
}
