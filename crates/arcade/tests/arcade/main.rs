//! Drives the arcade as the page does.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod arrivals;
mod bosses;
mod catch;
mod challenges;
mod clocks;
mod coming_back;
mod counting;
mod crazy_games;
mod days;
mod duel;
mod entries;
mod flap;
mod goals;
mod home;
mod importing;
mod journey;
mod looking;
mod monkey;
mod music;
mod nonsense;
mod notices;
mod offers;
mod online;
mod parts;
mod party;
mod party_online;
mod pausing;
mod portal;
mod privacy;
mod profile;
mod replays;
mod replies;
mod restarting;
mod reticle;
mod runs;
mod rush;
mod screens;
mod seats;
mod shelves;
mod stray_taps;
mod table;
mod today;
mod trek;
mod typing;
mod updates;
mod world;

use arcade::cabinets::Scene;
use arcade::cabinets::catch::classic::scene::CatchClassicScene;
use arcade::cabinets::catch::sky::{Sky, Sprite};
use arcade::profile::Profile;
use arcade::*;
use games::GameId;
use games::catch::{Emoji, Kind};
use looking::{Button, at_query};
use portal::ready;
use synth::{Readiness, Sound};

struct Visitor {
    arcade: Arcade,
    view: View,
    commands: Vec<ShellCommand>,
    /// Of the page, so far.
    asked: Vec<PageCommand>,
    /// Those in the air, and those that the page holds ready.
    flights: Vec<Sprite>,
    coming: Vec<Sprite>,
}

fn sky_of(view: &View) -> Option<&Sky> {
    match view.scene.as_ref()? {
        Scene::CatchClassic(scene) => Some(&scene.sky),
        Scene::CatchRush(scene) => Some(&scene.sky),
        Scene::CatchJourney(scene) => Some(&scene.sky),
        _ => None,
    }
}

fn emoji_of(sprite: &Sprite) -> Emoji {
    Emoji::all().find(|emoji| emoji.character() == sprite.emoji).expect("it is one of Classic's")
}

impl Visitor {
    fn with(profile: Profile, page: Page) -> Self {
        let mut arcade = Arcade::new(profile, 1);
        let inputs = vec![Stamped { at: 0.0, input: Input::Open(page) }];
        let Response { view, commands, .. } = arcade.respond(Request { now: 0.0, inputs }).unwrap();
        Self { arcade, view, commands, asked: Vec::new(), flights: Vec::new(), coming: Vec::new() }
    }

    fn new() -> Self {
        Self::with(Profile::default(), Page::default())
    }

    fn playing() -> Self {
        let mut visitor = Self::new();
        visitor.press(Action::Start);
        visitor
    }

    fn call(&mut self, now: f64, inputs: Vec<Stamped>) {
        let response = self.arcade.respond(Request { now, inputs }).unwrap();
        self.view = response.view;
        for command in response.commands {
            match command {
                ShellCommand::Page(command) => self.asked.push(command),
                command => self.commands.push(command),
            }
        }
        if let Some(sky) = sky_of(&self.view) {
            let told = Vec::from_iter(self.flights.drain(..).chain(self.coming.drain(..)).chain(sky.launched.clone()));
            let find = |id: &_| told.iter().rfind(|flight| flight.id == *id).expect("the page has been told").clone();
            (self.flights, self.coming) =
                (sky.flying.iter().map(find).collect(), sky.coming.iter().map(find).collect());
        }
    }

    fn send(&mut self, input: Input) {
        self.call(self.view.now, vec![Stamped { at: self.view.now, input }]);
    }

    fn press(&mut self, button: impl Button) -> Screen {
        self.send(button.input());
        self.view.screen
    }

    fn next_call(&self) -> Option<f64> {
        if self.view.every_frame { Some(self.view.now + 16.0) } else { self.view.wake_at }
    }

    /// Sleeps as the page does, waking only when asked to.
    fn wait(&mut self, ms: f64) {
        let end = self.view.now + ms;
        while self.view.now < end - 0.001 {
            self.call(self.next_call().map_or(end, |wake_at| wake_at.min(end)), Vec::new());
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            self.call(self.next_call().expect("the arcade fell asleep first"), Vec::new());
        }
    }

    fn lose(&mut self) {
        self.wait_until(|visitor| visitor.is_over() && visitor.result().is_armed);
    }

    fn scene(&self) -> &CatchClassicScene {
        let Some(Scene::CatchClassic(scene)) = &self.view.scene else { panic!("Classic Catch is not being played") };
        scene
    }

    fn sky(&self) -> &Sky {
        sky_of(&self.view).expect("Catch is being played")
    }

    fn tap(&mut self, x: f64, y: f64) {
        self.send(Input::Control(Control::Tap { x, y }));
    }

    /// Where the page would draw it.
    fn drawn_at(&self, Sprite { path, born, duration, .. }: &Sprite) -> (f64, f64) {
        let legs = (self.sky().travel - born) / duration * (path.len() - 1) as f64;
        let leg = (legs as usize).min(path.len() - 2);
        let (from, to) = (path[leg], path[leg + 1]);
        let between = |a: i32, b: i32| f64::from(a) + f64::from(b - a) * (legs - leg as f64);
        (between(from.x, to.x), between(from.y, to.y))
    }

    fn catch_where(&mut self, is_wanted: impl Fn(Emoji) -> bool) {
        self.wait_until(|visitor| visitor.flights.iter().any(|flight| is_wanted(emoji_of(flight))));
        let (x, y) = self.drawn_at(self.flights.iter().find(|flight| is_wanted(emoji_of(flight))).unwrap());
        self.tap(x, y);
    }

    fn catch(&mut self, kind: Kind) {
        self.catch_where(|emoji| emoji.kind() == kind);
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        let sound = |command| if let ShellCommand::Play(sound) = command { Some(sound) } else { None };
        self.commands.extract_if(.., |command| matches!(command, ShellCommand::Play(_))).filter_map(sound).collect()
    }

    fn audio(&self) -> Audio {
        self.commands
            .iter()
            .rev()
            .find_map(|e| if let ShellCommand::Audio(audio) = e { Some(*audio) } else { None })
            .unwrap()
    }

    /// What the next launch would find, if the app died now.
    fn stored(&self) -> Profile {
        let latest = |find: fn(&ShellCommand) -> bool| self.commands.iter().rfind(|command| find(command));
        let Some(ShellCommand::Save(saved)) = latest(|e| matches!(e, ShellCommand::Save(_))) else {
            return Profile::default();
        };
        let mut profile = Profile::decode(saved.to_json().to_string().as_bytes()).unwrap();
        if let Some(ShellCommand::SaveRun(run)) = latest(|e| matches!(e, ShellCommand::SaveRun(_))) {
            profile.record_of_mut(run.known_mode().unwrap()).note_result(run.entry, run.daily);
        }
        profile
    }
}
