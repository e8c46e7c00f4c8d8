//! Where the game runs.

use super::*;

pub const SERVER: &str = "ws://test/ws";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    App,
    Plain,
    Yandex,
    CrazyGames,
}

impl Shell {
    pub const ALL: [Self; 4] = [Self::App, Self::Plain, Self::Yandex, Self::CrazyGames];

    pub fn open(self, profile: Profile) -> Visitor {
        let page = Page { server: (self != Self::App).then(|| SERVER.into()), ..Page::default() };
        let mut visitor = Visitor::with(profile, page);
        if self == Self::App {
            visitor.arcade.run_as_app();
            visitor.arcade.allow_hosting();
            visitor.arcade.allow_updates("https://test/latest.json");
        }
        self.greeting().into_iter().for_each(|input| visitor.send(input));
        visitor
    }

    /// What a portal says once its SDK is up.
    pub fn greeting(self) -> Option<Input> {
        match self {
            Self::App | Self::Plain => None,
            Self::Yandex => Some(ready(portals::yandex(), "ru")),
            Self::CrazyGames => Some(ready(portals::crazy_games(), "en")),
        }
    }
}
