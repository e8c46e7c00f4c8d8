use std::ops::Range;

use super::planner::{Layout, Planner, Stretch};
use super::{Air, Event, Gust, Pickup, Pipe, Prize, Tuning, Twist, Twists};
use crate::Seed;
use crate::flap::{BEHIND, Bird, WIDTH};

/// Everything but the bird. What comes, and when, follows from the seed alone.
#[derive(Clone, Debug)]
pub struct Course {
    pub tuning: &'static Tuning,
    planner: Planner,
    layout: Layout,
    /// The one that the bird is in.
    pub stretch: Stretch,
    next: Stretch,
    /// The twists of each stretch that has been entered.
    pub route: Vec<Twists>,
    /// How far it moves in a tick.
    pub scroll: i32,
    pub distance: i64,
    pub pipes_passed: u32,
}

impl Course {
    pub fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        let (mut planner, mut layout) = (Planner::new(tuning, seed), Layout::default());
        let (stretch, next) = (planner.add_stretch(&mut layout), planner.add_stretch(&mut layout));
        let route = vec![stretch.twists];
        Self { tuning, planner, layout, stretch, next, route, scroll: tuning.scroll, distance: 0, pipes_passed: 0 }
    }

    /// Plays one tick.
    pub fn advance(&mut self, events: &mut Vec<Event>) {
        self.follow_wind();
        self.slide(i32::MAX);
        self.count_passed_pipe(events);
        self.enter_next_stretch(events);
    }

    /// Plays one tick in which nothing new comes into sight.
    pub(super) fn coast(&mut self) {
        self.follow_wind();
        self.slide(WIDTH);
    }

    fn follow_wind(&mut self) {
        let tuning = self.tuning;
        let wanted = if self.stretch.twists.has(Twist::Wind) { tuning.wind_scroll } else { tuning.scroll };
        self.scroll += (wanted - self.scroll).clamp(-tuning.scroll_change, tuning.scroll_change);
    }

    /// Moves what lies before `edge`.
    fn slide(&mut self, edge: i32) {
        let is_kept_after_sliding = |x: &mut i32| {
            *x -= if *x < edge { self.scroll } else { 0 };
            *x > -BEHIND
        };
        self.layout.pipes.retain_mut(|pipe| is_kept_after_sliding(&mut pipe.x));
        self.layout.pickups.retain_mut(|pickup| is_kept_after_sliding(&mut pickup.x));
        self.layout.gusts.retain_mut(|gust| is_kept_after_sliding(&mut gust.x));
        is_kept_after_sliding(&mut self.stretch.gate);
        is_kept_after_sliding(&mut self.next.gate);
        self.distance += i64::from(self.scroll);
    }

    fn count_passed_pipe(&mut self, events: &mut Vec<Event>) {
        if self.layout.pipes.iter().any(|pipe| self.has_just_passed(pipe.right())) {
            self.pipes_passed += 1;
            self.stretch.pipes_passed += 1;
            events.push(Event::PipePassed);
            events.extend(self.announced().map(|_| Event::StretchAnnounced));
        }
    }

    fn enter_next_stretch(&mut self, events: &mut Vec<Event>) {
        if self.has_just_passed(self.next.gate) {
            self.stretch = std::mem::replace(&mut self.next, self.planner.add_stretch(&mut self.layout));
            self.route.push(self.stretch.twists);
            events.push(Event::StretchEntered { number: self.stretch.number, twists: self.stretch.twists });
        }
    }

    /// True on exactly one tick: the one on which `x` goes by the bird's centre.
    fn has_just_passed(&self, x: i32) -> bool {
        (1..=self.scroll).contains(&(self.tuning.bird_x - x))
    }

    pub(super) fn has_just_left_a_star(&self) -> bool {
        let mut stars = self.layout.pickups.iter().filter(|pickup| pickup.prize == Prize::Star);
        stars.any(|star| self.has_just_passed(star.x + self.tuning.reach))
    }

    pub(super) fn take_pickup(&mut self, bird: Bird) -> Option<Prize> {
        let Tuning { bird_x, reach, .. } = *self.tuning;
        let index = self.layout.pickups.iter().position(|pickup| pickup.is_reached_by((bird_x, bird.y), reach))?;
        Some(self.layout.pickups.remove(index).prize)
    }

    /// Breaks the pipe that the bird is in.
    pub(super) fn break_pipe(&mut self) {
        for pipe in &mut self.layout.pipes {
            pipe.is_broken |= pipe.opening(self.tuning.bird_x, self.tuning.radius).is_some();
        }
    }
}

/// What a player can see. The lists run from left to right, and go on out of sight.
impl Course {
    pub fn pipes(&self) -> &[Pipe] {
        &self.layout.pipes
    }

    pub fn pickups(&self) -> &[Pickup] {
        &self.layout.pickups
    }

    pub fn gusts(&self) -> &[Gust] {
        &self.layout.gusts
    }

    pub fn next_stretch(&self) -> Stretch {
        self.next
    }

    /// The next stretch, once no pipe is left before it.
    pub fn announced(&self) -> Option<Stretch> {
        (self.stretch.pipes_passed == self.stretch.pipes).then_some(self.next)
    }

    pub fn air_at(&self, x: i32) -> Air {
        let gust = self.layout.gusts.iter().find(|gust| gust.covers(x));
        Air { drift: gust.map_or(0, |gust| gust.drift), ..self.tuning.air_in(self.stretch.twists) }
    }

    /// The heights at which the centre of a bird at `x` clears the pipe that it is in, if it is in one.
    pub fn opening_at(&self, x: i32) -> Option<Range<i32>> {
        self.layout.pipes.iter().find_map(|pipe| pipe.opening(x, self.tuning.radius))
    }
}
