//! The page's address, and the links and seeds that players bring.

use games::{GameId, Mode};

use super::Arcade;
use crate::challenge::Challenge;
use crate::launcher::{Linked, Source};
use crate::navigator::Place;
use crate::online::Invitation;
use crate::typed::{self, Text};
use crate::{Page, Screen};

impl Arcade {
    /// A link means the original mode and ordinary runs, unless [`crate::Input::Link`] follows.
    pub(super) fn follow_page(&mut self, page: &Page) {
        // The desktop app's page can be reloaded in mid-run, and the run then goes on.
        if !self.navigator.is_in_menu() {
            return;
        }
        let game = page.game.as_deref().and_then(GameId::named);
        if let Some(game) = game.or(page.seed.as_ref().map(|_| self.navigator.game())) {
            self.navigator.set_mode(game.original_mode());
            if self.navigator.map().is_some() {
                self.go_home();
            }
        }
        let code = page.seed.as_deref().and_then(|code| code.parse().ok());
        self.launcher.link(code.map(|code| Linked::Seed(self.navigator.game(), code)));
        if game.is_some() {
            self.online.invite(page.room.clone().filter(|_| game == Some(GameId::World)).map(Invitation::Link));
        }
    }

    pub(super) fn follow_link(&mut self, query: &str) {
        let Some(text) = Text::new(query).ok().filter(|_| self.navigator.is_in_menu()) else { return };
        let game = self.navigator.game();
        if let Some(name) = text.parameter("mode") {
            self.navigator.set_mode(game.mode(name).unwrap_or(game.original_mode()));
        }
        if let Some(stage) = text.parameter("stage") {
            self.follow_stage_link(stage);
        } else if text.parameter("seed").is_some() && self.stages().is_none() {
            match typed::challenge(&text, self.navigator.mode()) {
                Ok(challenge) => self.offer_challenge(challenge),
                Err(mistake) => self.outbox.refuse(None, mistake),
            }
        }
    }

    /// The seed box and the room box each take what was meant for the other.
    pub(super) fn read_typed(&mut self, typed: &str, is_room_box: bool) {
        let text = Text::new(typed);
        let has = |name| text.as_ref().is_ok_and(|text| text.parameter(name).is_some());
        if let Some(stage) = text.as_ref().ok().and_then(|text| text.parameter("stage")) {
            return self.follow_stage_link(stage);
        }
        if has("room") || is_room_box && !has("seed") {
            return self.join(typed);
        }
        match text.and_then(|text| typed::challenge(&text, self.navigator.mode())) {
            Ok(challenge) if challenge.mode == self.navigator.mode() && !is_room_box => {
                self.start_from(Source::Typed(challenge));
            }
            Ok(challenge) => self.offer_challenge(challenge),
            Err(mistake) => self.outbox.refuse(None, mistake),
        }
    }

    /// The query of an address that leads back here. `None` on the way into a room.
    pub(super) fn address(&self) -> Option<String> {
        let mode = self.navigator.mode();
        if self.online.is_invited() || self.navigator.screen() == Screen::Connecting {
            return None;
        }
        let mut query = format!("game={}", mode.game.name());
        if !mode.is_original() {
            query += &format!("&mode={}", mode.name);
        }
        if let Some(code) = self.online.private_room() {
            query += &format!("&room={code}");
        } else if let Some(stage) =
            self.navigator.map().flatten().or(self.navigator.play().and_then(|play| play.run().stage()))
        {
            query += &format!("&stage={stage}");
        } else if let Some(Challenge { code, score, .. }) = self.launcher.challenge(mode) {
            query.extend(score.map(|score| format!("&beat={score}")));
            query += &format!("&seed={code}");
        }
        Some(query)
    }

    /// It is in the chosen game's mode of stages, or else in the first that there is.
    fn follow_stage_link(&mut self, stage: &str) {
        let mut modes = self.navigator.game().modes().iter().copied().chain(Mode::all());
        if let Some(mode) = modes.find(|mode| mode.stage_count() > 0) {
            self.navigator.set_mode(mode);
            self.show_stage(typed::stage(stage));
        }
    }

    fn offer_challenge(&mut self, challenge: Challenge) {
        if challenge.mode.stage_count() > 0 {
            self.navigator.set_mode(challenge.mode);
            return self.show_stage(Some(challenge.code.seed));
        }
        self.launcher.link(Some(Linked::Challenge(challenge)));
        self.navigator.set_mode(challenge.mode);
        if self.navigator.screen() != Screen::Home {
            self.go_to(Place::Menu(Screen::Home));
        }
    }
}
