//! A player at an arcade, who uses what a decoder has accepted.

use arcade::profile::Profile;
use arcade::{Action, Arcade, Input, Page, Request, Screen, ShellCommand, Stamped, View};

pub const NOW: u32 = 1_800_000_000;

pub struct Player {
    pub arcade: Arcade,
    pub now: f64,
    pub commands: Vec<ShellCommand>,
}

impl Player {
    pub fn at_home(profile: Profile, game: &str) -> Self {
        Self::at_address(profile, format!("game={game}"))
    }

    pub fn at_address(profile: Profile, query: String) -> Self {
        let mut player = Self { arcade: Arcade::new(profile, 1), now: 0.0, commands: Vec::new() };
        let page = Page { query, server: Some("ws://fuzz/ws".into()), ..Page::default() };
        player.send([Input::Open(page), Input::Clock(NOW)]);
        player
    }

    /// A tenth of a second passes.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> View {
        let inputs = inputs.into_iter().map(|input| Stamped { at: self.now, input }).collect();
        self.now += 100.0;
        let response = self.arcade.respond(Request { now: self.now, inputs }).expect("the times are good");
        self.commands.extend(response.commands);
        response.view
    }

    pub fn press<const N: usize>(&mut self, actions: [Action; N]) -> View {
        self.send(actions.map(Input::Action))
    }

    /// Leaves any run, and opens each of these from the one before.
    pub fn go<const N: usize>(&mut self, screens: [Screen; N]) -> View {
        self.press([Action::Pause, Action::Home]);
        self.send(screens.map(Input::Go))
    }
}
