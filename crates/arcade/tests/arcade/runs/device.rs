//! A device on which pages open and close, and the ways in which a player can leave a run there.

use std::collections::BTreeMap;

use arcade::profile::{LocalTime, OpenRun};
use games::Mode;

use crate::coming_back::CHRISTMAS;
use crate::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Home,
    /// Or closing the tab, or the app.
    Reload,
    /// The phone ends the page in the background.
    HiddenAndKilled,
    Crash,
    OtherAccount,
}

impl Exit {
    pub const ALL: [Self; 5] = [Self::Home, Self::Reload, Self::HiddenAndKilled, Self::Crash, Self::OtherAccount];
}

pub struct Device {
    pub now: LocalTime,
    profile: Profile,
    /// As text, by mode.
    runs: BTreeMap<String, String>,
    replays: BTreeMap<String, Vec<u8>>,
    pages_opened: u32,
}

impl Device {
    pub fn holding(profile: Profile) -> Self {
        let (runs, replays, pages_opened) = Default::default();
        Self { now: LocalTime { moment: CHRISTMAS + 12 * 3600, zone: 0 }, profile, runs, replays, pages_opened }
    }

    pub fn open(&mut self) -> Visitor {
        self.pages_opened += 1;
        let stored = Profile::decode(self.profile.to_json().to_string().as_bytes()).unwrap();
        let mut page = Visitor { arcade: Arcade::new(stored, self.pages_opened), ..Visitor::new() };
        self.show(&mut page);
        page
    }

    /// The page takes in what others have stored.
    pub fn show(&mut self, page: &mut Visitor) {
        let own = |run: &OpenRun| page.commands.contains(&ShellCommand::SaveRun(run.clone()));
        let runs =
            Vec::from_iter(self.runs.values().map(|run| serde_json::from_str(run).unwrap()).filter(|it| !own(it)));
        page.arcade.absorb(&self.profile);
        page.arcade.set_left_runs(runs);
        self.replays.iter().for_each(|(name, bytes)| page.arcade.shelve(name, bytes));
        page.send(Input::TimeZone(self.now.zone));
        page.send(Input::Clock(self.now.moment));
    }

    /// Stores what the page has asked to have stored.
    pub fn store(&mut self, page: &mut Visitor) {
        let mut last_run = None;
        for command in page.commands.drain(..).chain(page.arcade.take_commands()) {
            match command {
                ShellCommand::Save(profile) => self.profile.absorb(&profile),
                ShellCommand::SaveRun(run) => {
                    self.runs.insert(run.mode.clone(), serde_json::to_string(&run).unwrap());
                    last_run = Some(ShellCommand::SaveRun(run));
                }
                ShellCommand::Keep { name, bytes } => _ = self.replays.insert(name, bytes),
                _ => {}
            }
        }
        // By this, the page knows its own run from those of others.
        page.commands.extend(last_run);
    }

    /// Afterwards, `page` is at home.
    pub fn leave(&mut self, page: &mut Visitor, exit: Exit) {
        match exit {
            Exit::Home => {
                while page.view.screen != Screen::Home {
                    page.press(Action::SystemBack);
                }
            }
            Exit::Reload => {
                page.arcade.set_suspended(true);
                page.arcade.wind_up();
            }
            Exit::HiddenAndKilled => page.arcade.set_suspended(true),
            Exit::Crash => {}
            Exit::OtherAccount => page.arcade.close_profile(),
        }
        self.store(page);
        if exit != Exit::Home {
            *page = self.open();
        }
    }
}

impl Visitor {
    /// From the home. With no seed, it is today's daily, or the first stage that is not cleared.
    pub fn start_run(&mut self, mode: &Mode, seed: Option<u32>) {
        let seed = seed.filter(|_| mode.stage_count() == 0).map(|seed| format!("&seed={seed}"));
        let query = format!("game={}&mode={}{}", mode.game.name(), mode.name, seed.as_deref().unwrap_or(""));
        self.send(Input::Open(at_query(&query)));
        if seed.is_none() && mode.daily.is_some() {
            self.press(Screen::Today);
        }
        self.press(Action::Start);
        if mode.game == GameId::Flap {
            self.send(Input::Control(Control::Primary));
        }
    }

    /// Plays until it has scored so many times, or the run is over. Returns how many times that was.
    pub fn score_times(&mut self, times: u64) -> u64 {
        let mut scored = 0;
        while scored < times && !self.is_over() {
            let before = self.view.score;
            if self.view.game == GameId::Catch {
                self.tap_what_is_good()
            } else {
                self.flap_when_low()
            }
            scored += u64::from(self.view.score > before);
        }
        scored
    }

    fn tap_what_is_good(&mut self) {
        let good = self.flights.iter().find(|sprite| sprite.kind == Kind::Good).map(|sprite| self.drawn_at(sprite));
        match good.filter(|_| self.view.screen == Screen::Playing) {
            Some((x, y)) => {
                self.tap(x, y);
                self.wait(20.0);
            }
            None => self.wait(100.0),
        }
    }

    fn flap_when_low(&mut self) {
        let pipes = match &self.view.scene {
            Some(Scene::FlapTrek(scene)) => scene.course.pipes.iter().map(|pipe| pipe.shape).collect(),
            _ => self.flap_scene().pipes.clone(),
        };
        let bird = self.flight().bird;
        let next = pipes.iter().find(|pipe| pipe.x + pipe.width + bird.radius > bird.x);
        if bird.y > next.map_or(0.5, |pipe| pipe.gap_bottom - 0.05) {
            self.send(Input::Control(Control::Primary));
        }
        self.wait(10.0);
    }
}
