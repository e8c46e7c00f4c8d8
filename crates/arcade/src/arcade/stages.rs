//! The map, and the ways from one stage to another.

use std::time::Duration;

use games::Outcome;
use games::catch::Land;
use synth::Sound;

use super::Arcade;
use crate::launcher::Source;
use crate::navigator::Place;
use crate::pause::Reason;
use crate::play::Play;
use crate::stages::Stages;
use crate::{Action, Mistake, Notice, Screen, StageInput, StagesView};

impl Arcade {
    pub(super) fn stages(&self) -> Option<Stages<'_>> {
        let mode = self.navigator.mode();
        Stages::of(mode, self.records.profile().record_of(mode))
    }

    pub(super) fn obey_stage_input(&mut self, input: StageInput) {
        if let StageInput::Lacking(lands) = input {
            return self.hear_of_lands(lands);
        }
        let Some(stages) = self.stages().filter(|_| !self.pauses.holds(Reason::Ad)) else { return };
        let (screen, play) = (self.navigator.screen(), self.navigator.play());
        if play.is_some_and(Play::is_guarded) {
            return self.navigator.with_play(Play::note_tap).unwrap_or(());
        }
        match input {
            StageInput::Map if matches!(screen, Screen::Home | Screen::Playing | Screen::Paused | Screen::Over) => {
                self.go_home();
                self.go_to(Place::Map(None));
            }
            StageInput::Choose(number) if self.navigator.map().is_some() && stages.is_open(number) => {
                self.launcher.set_source(Source::Free);
                self.go_to(Place::Map(Some(number)));
            }
            StageInput::LandFailed if self.navigator.map().is_some() => {
                self.go_to(Place::Map(None));
                return self.outbox.notify(Notice::CannotLoad);
            }
            StageInput::Next => return self.restart_from(self.next_stage()),
            StageInput::Slow => return self.restart_from(self.slower_try()),
            _ => return,
        }
        self.outbox.play(Sound::Button);
    }

    /// For a link. Anything but an open stage's number gets the map and the reason.
    pub(super) fn show_stage(&mut self, number: Option<u32>) {
        let Some(stages) = self.stages() else { return };
        let mistake = match number.filter(|&number| stages.has(number)) {
            Some(number) if stages.is_open(number) => None,
            Some(_) => Some(Mistake::LockedStage),
            None => Some(Mistake::NoSuchStage),
        };
        self.go_to(Place::Map(number.filter(|_| mistake.is_none())));
        mistake.into_iter().for_each(|mistake| self.outbox.refuse(None, mistake));
    }

    /// What ▶️ starts on the home or the map.
    pub(super) fn due_stage(&self) -> Option<Source> {
        let number = self.navigator.map().flatten().or(Some(self.stages()?.due()))?;
        Some(Source::Stage { number, speed: None })
    }

    pub(super) fn next_stage(&self) -> Option<Source> {
        let number = self.ended_stage(Outcome::Won)? + 1;
        self.stages()?.has(number).then_some(Source::Stage { number, speed: None })
    }

    /// Filled in wherever the records are.
    pub(super) fn stages_view(&self) -> Option<StagesView> {
        let (chosen, has_next) = (self.navigator.map().flatten(), self.next_stage().is_some());
        Some(StagesView { chosen, has_next, offers_slow: self.slower_try().is_some(), ..self.stages()?.view() })
    }

    /// Where the player is on the map. `None` elsewhere.
    pub(super) fn land_on_map(&self) -> Option<Land> {
        Some(Land::at(self.navigator.map()?.unwrap_or(self.stages()?.left_off())))
    }

    /// Returns whether the next run is a stage that must wait for its land.
    pub(super) fn wait_for_land(&mut self) -> bool {
        let Some(number) = self.launcher.stage_without_land() else { return false };
        self.go_to(Place::Map(Some(number)));
        true
    }

    fn hear_of_lands(&mut self, lacking: Vec<Land>) {
        let waiting = self.launcher.stage_without_land();
        self.launcher.set_lacking(lacking);
        if waiting.is_some() && waiting == self.navigator.map().flatten() {
            self.start();
        }
    }

    fn slower_try(&self) -> Option<Source> {
        let number = self.ended_stage(Outcome::Lost)?;
        let speed = self.stages()?.slower(number, self.navigator.play()?.speed())?;
        Some(Source::Stage { number, speed: Some(speed) })
    }

    /// The stage whose result is showing, if it ended that way.
    fn ended_stage(&self, outcome: Outcome) -> Option<u32> {
        self.navigator.play().filter(|play| play.outcome() == Some(outcome))?.run().stage()
    }

    /// As 🔄 does, so that an ad may come first.
    fn restart_from(&mut self, source: Option<Source>) {
        if let Some(source) = source {
            self.launcher.set_source(source);
            self.act(Action::Restart, Duration::ZERO);
        }
    }
}
