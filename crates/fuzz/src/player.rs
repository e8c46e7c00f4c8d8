//! A player at an arcade, who uses what a decoder has accepted.

use arcade::portals::Description;
use arcade::profile::Profile;
use arcade::{
    Action, Arcade, Content, Input, Page, PortalEvent, Request, Screen, ShellCommand, Stamped, View, WorkshopInput,
};

pub const NOW: u32 = 1_800_000_000;
pub const SERVER: &str = "ws://fuzz/ws";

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
        Self::on_page(profile, Page { query, server: Some(SERVER.into()), ..Page::default() })
    }

    pub fn on_portal(description: Description) -> Self {
        let mut player = Self::at_home(Profile::default(), "catch");
        player.send([Input::Portal(PortalEvent::Ready { description: description.into(), language: "en".into() })]);
        player
    }

    pub fn on_page(profile: Profile, page: Page) -> Self {
        let mut player = Self { arcade: Arcade::new(profile, 1), now: 0.0, commands: Vec::new() };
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

    /// Opens the screens that show what a profile holds, and a stage from each of its shelves.
    pub fn look_around(&mut self) {
        for screen in [Screen::Missions, Screen::Wardrobe, Screen::Records, Screen::Boards, Screen::Friends] {
            self.go([screen]);
        }
        self.go([Screen::Settings, Screen::Privacy]);
        let Content::Workshop(shelves) = self.go([Screen::Workshop]).content else { return };
        for tile in shelves.own.first().into_iter().chain(shelves.received.first()) {
            self.go([Screen::Workshop]);
            self.send([Input::Workshop(WorkshopInput::Open(tile.key))]);
        }
    }
}
