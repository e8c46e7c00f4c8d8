use std::time::Duration;

use games::Player;
use games::catch::Point;
use games::catch::rush::duel::{Duel, Event, Input};
use games::catch::rush::{self, Rush};
use goals::Feats;

use super::scene::HalfView;
use crate::cabinets::catch::gesture::{Gesture, press_at};
use crate::cabinets::catch::reticle::Reticle;
use crate::cabinets::catch::rush::aim;
use crate::cabinets::catch::rush::forecast::Forecast;
use crate::cabinets::catch::rush::scene::RushScene;
use crate::cabinets::control::Control;
use crate::cabinets::timeline::Timeline;

/// What the cabinet keeps for one of the two players.
pub(super) struct Seat {
    player: Player,
    pub reticle: Reticle,
    /// Their own, as if they played alone.
    pub feats: Feats,
    forecast: Forecast,
}

impl Seat {
    pub fn new(player: Player, speed: u8) -> Self {
        Self { player, reticle: Reticle::new(speed), feats: Feats::default(), forecast: Forecast::default() }
    }

    pub fn input_for(&mut self, control: Control, lag: Duration, timeline: &Timeline<Duel>) -> Option<Input> {
        let field = self.rush(timeline.game()).field;
        let gesture = Gesture::of(control, &mut self.reticle, field)?;
        self.input(gesture, lag, timeline)
    }

    /// Moves the reticle, which may slide.
    pub fn pass(&mut self, span: Duration, timeline: &Timeline<Duel>) -> Option<Input> {
        let rush = self.rush(timeline.game());
        let gesture =
            Gesture::of_moving(&mut self.reticle, span, rush.field, aim::mounts(rush, timeline.since_tick()))?;
        self.input(gesture, Duration::ZERO, timeline)
    }

    pub fn follow(&mut self, duel: &Duel, events: &[Event]) {
        let events = self.own(events);
        self.feats.follow(self.rush(duel), &events);
    }

    pub fn present(&mut self, timeline: &Timeline<Duel>, events: &[Event]) -> HalfView {
        let (half, events) = (&timeline.game().halves[self.player.index()], self.own(events));
        let travel = f64::from(timeline.game().now()) + timeline.since_tick_ms();
        let sky = self.forecast.sky(&half.rush, travel, &events, self.reticle.view(half.rush.field));
        HalfView::new(half, RushScene::new(&half.rush, sky, events, &[], false))
    }

    pub fn redraw(&mut self) {
        self.forecast = Forecast::default();
    }

    fn input(&self, Gesture { from, to }: Gesture, lag: Duration, timeline: &Timeline<Duel>) -> Option<Input> {
        let press = press_at(to, lag, timeline);
        let slide = |from: Point| aim::slide(self.rush(timeline.game()), from, press);
        Some(match from {
            Some(from) => Input::Slide(self.player, slide(from)?),
            None => Input::Press(self.player, press),
        })
    }

    fn rush<'a>(&self, duel: &'a Duel) -> &'a Rush {
        &duel.halves[self.player.index()].rush
    }

    fn own(&self, events: &[Event]) -> Vec<rush::Event> {
        let own = |event: &Event| match *event {
            Event::InHalf { player, event } if player == self.player => Some(event),
            _ => None,
        };
        events.iter().filter_map(own).collect()
    }
}
