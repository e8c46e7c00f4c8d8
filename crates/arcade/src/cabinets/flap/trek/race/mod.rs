//! The race's cabinet: one control for each player.

pub mod scene;
mod sounds;

use std::time::Duration;

use games::flap::trek::race::{Input, Race};
use games::{Fingerprint, Game, Player};
use goals::Feats;
use replay::Replay;
use synth::{Music, Sound};

use self::scene::RaceScene;
use super::course;
use crate::cabinets::capabilities::{Cabinet, Playable, Progress, ReplayData, RunCounts, Shared};
use crate::cabinets::control::Control;
use crate::cabinets::declaration::{Build, Declaration, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

/// Nobody shares a match's result, so it has no names.
pub(in crate::cabinets::flap) static DECLARATION: Declaration = Declaration::of::<RaceCabinet>([""; 3]);

struct RaceCabinet(Timeline<Race>);

impl Build for RaceCabinet {
    fn new(setup: Setup) -> Self {
        let mut timeline = Timeline::new(setup.run);
        for (player, &entrant) in Player::ALL.into_iter().zip(setup.line_up) {
            timeline.apply(Input::Enter(player, entrant));
        }
        Self(timeline)
    }

    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static> {
        Timeline::playback(replay).map(Self)
    }
}

impl Cabinet for RaceCabinet {
    fn advance(&mut self, span: Duration) {
        self.0.advance(span);
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let events = self.0.take_events();
        let race = self.0.game();
        sounds.extend(events.iter().flat_map(|&event| sounds::of(event, race)));
        Scene::FlapRace(Box::new(RaceScene::new(race, self.0.fraction(), events)))
    }

    fn score(&self) -> u64 {
        self.0.game().score()
    }

    /// It hurries at a match point.
    fn music(&self) -> Music {
        let race = self.0.game();
        let music = course::music(race.course.stretch);
        if race.is_match_point() { music.paced(2.0) } else { music }
    }
}

impl Playable for RaceCabinet {
    fn control(&mut self, _control: Control, _lag: Duration) {}

    fn progress(&self) -> Progress {
        Progress { outcome: self.0.game().outcome(), ..Progress::default() }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.0.run().fingerprint()
    }

    fn replay_data(&self) -> ReplayData {
        ReplayData::of(self.0.run())
    }

    fn counts(&self) -> RunCounts {
        RunCounts::new()
    }

    fn feats(&mut self) -> Feats {
        self.0.feats()
    }

    fn as_shared(&mut self) -> Option<&mut dyn Shared> {
        Some(self)
    }
}

impl Shared for RaceCabinet {
    fn control_for(&mut self, player: Player, control: Control, _lag: Duration) {
        if let Control::Primary = control {
            self.0.apply(Input::Flap(player));
        }
    }

    fn score_of(&self, player: Player) -> u64 {
        self.0.game().flock.racer(player).map_or(0, |racer| racer.rounds_won.into())
    }

    fn has_won(&self, player: Player) -> bool {
        self.0.game().winner() == Some(player)
    }
}
