//! The duel: two of Rush's skies, each with its own player's controls.

pub mod scene;
mod seat;
mod sounds;

use std::time::Duration;

use games::catch::Aspect;
use games::catch::rush::duel::{Duel, Event, Input, PLAYERS};
use games::{Fingerprint, Game, Player};
use goals::Feats;
use replay::Replay;
use synth::{Music, Sound};

use self::scene::DuelScene;
use self::seat::Seat;
use crate::cabinets::capabilities::{Cabinet, Playable, Progress, ReplayData, RunCounts, Shared, Wake};
use crate::cabinets::control::Control;
use crate::cabinets::declaration::{Build, Declaration, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

/// Nobody shares a match's result, so it has no names.
pub(in crate::cabinets::catch) static DECLARATION: Declaration = Declaration::of::<DuelCabinet>([""; 3]);

/// The share of the screen's long side that a half has. The dividing bar takes the rest.
const HALF: f64 = 0.46;
/// How long the winner is celebrated before the result.
const PEAK: Duration = Duration::from_millis(1800);

struct DuelCabinet {
    timeline: Timeline<Duel>,
    seats: [Seat; 2],
    /// Those since the last scene.
    events: Vec<Event>,
    peak: Duration,
}

impl Build for DuelCabinet {
    fn new(setup: Setup) -> Self {
        let mut cabinet = Self::of(Timeline::new(setup.run), setup.speed, PEAK * setup.speed.into() / 100);
        for (player, &entrant) in PLAYERS.into_iter().zip(setup.line_up) {
            cabinet.apply(Some(Input::Enter(player, entrant)));
        }
        cabinet.resize(setup.aspect);
        cabinet
    }

    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static> {
        Some(Self::of(Timeline::playback(replay)?, 100, Duration::ZERO))
    }
}

impl DuelCabinet {
    fn of(timeline: Timeline<Duel>, speed: u8, peak: Duration) -> Self {
        Self { timeline, seats: PLAYERS.map(|player| Seat::new(player, speed)), events: Vec::new(), peak }
    }

    fn peak_left(&self) -> Option<Duration> {
        self.timeline.game().outcome().and(Some(self.peak)).filter(|left| !left.is_zero())
    }

    fn apply(&mut self, input: Option<Input>) {
        if let Some(input) = input.filter(|_| self.timeline.game().outcome().is_none()) {
            self.timeline.apply(input);
        }
        let events = self.timeline.take_events();
        self.seats.iter_mut().for_each(|seat| seat.follow(self.timeline.game(), &events));
        self.events.extend(events);
    }
}

impl Cabinet for DuelCabinet {
    fn advance(&mut self, span: Duration) {
        if self.peak_left().is_some() {
            self.peak = self.peak.saturating_sub(span);
            return;
        }
        self.timeline.advance(span);
        for player in PLAYERS {
            let slide = self.seats[player.index()].pass(span, &self.timeline);
            self.apply(slide);
        }
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let events = std::mem::take(&mut self.events);
        sounds::add(&events, sounds);
        let halves = self.seats.each_mut().map(|seat| seat.present(&self.timeline, &events));
        Scene::CatchDuel(Box::new(DuelScene::new(self.timeline.game(), halves, &events)))
    }

    fn score(&self) -> u64 {
        self.timeline.game().score()
    }

    /// It follows whoever has the higher multiplier.
    fn music(&self) -> Music {
        let [first, second] = self.timeline.game().halves.each_ref().map(|half| &half.rush);
        super::sounds::music(if first.combo.multiplier() < second.combo.multiplier() { second } else { first })
    }

    fn wake(&self) -> Wake {
        match self.peak_left() {
            Some(left) => Wake::After(left),
            None if self.seats.iter().any(|seat| seat.reticle.is_shown()) => Wake::NextFrame,
            None => Wake::After(self.timeline.until_input_or(self.timeline.game().ticks_to_next_event())),
        }
    }

    /// The screen is cut across its long side.
    fn resize(&mut self, aspect: f64) {
        let aspect = Aspect((1000.0 * if aspect < 1.0 { aspect / HALF } else { aspect * HALF }).round() as u16);
        let duel = self.timeline.game();
        self.apply((duel.field_for(aspect) != duel.halves[0].rush.field).then_some(Input::Resize(aspect)));
    }

    fn redraw(&mut self) {
        self.seats.iter_mut().for_each(Seat::redraw);
    }
}

impl Playable for DuelCabinet {
    fn control(&mut self, _: Control, _: Duration) {}

    fn release_controls(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.reticle.release());
    }

    fn progress(&self) -> Progress {
        Progress { outcome: self.timeline.game().outcome().filter(|_| self.peak.is_zero()), ..Progress::default() }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.timeline.run().fingerprint()
    }

    fn replay_data(&self) -> ReplayData {
        ReplayData::of(self.timeline.run())
    }

    fn counts(&self) -> RunCounts {
        RunCounts::new()
    }

    fn feats(&mut self) -> Feats {
        Feats::best_of(self.seats[0].feats, self.seats[1].feats)
    }

    fn as_shared(&mut self) -> Option<&mut dyn Shared> {
        Some(self)
    }
}

impl Shared for DuelCabinet {
    fn control_for(&mut self, player: Player, control: Control, lag: Duration) {
        let input = self.seats.get_mut(player.index()).and_then(|seat| seat.input_for(control, lag, &self.timeline));
        self.apply(input);
    }

    fn score_of(&self, player: Player) -> u64 {
        self.timeline.game().half(player).map_or(0, |half| half.score())
    }

    fn has_won(&self, player: Player) -> bool {
        self.timeline.game().leader().is_none_or(|leader| leader == player)
    }
}
