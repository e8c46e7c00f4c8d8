//! The games and the bots of Party's next match, as a shared device or a private room chooses them.
//!
//! A solo run has no choices, so that its seed gives a friend the same match.

use games::Game;
use games::world::Seat;
use games::world::party::{self, Choice, GameSet, Minigame, Party, Strength};
use net::Session;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Context;
use crate::moves::Move;
use crate::place::Place;
use crate::screen::Screen;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ChoicesInput {
    Open,
    Close,
    /// Turns the game at this place in the list on or off. The last one stays on.
    Game(u8),
    Bots(Strength),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChoicesView {
    pub games: Vec<GameChoice>,
    pub bots: Strength,
    /// Somebody else in the room, who is the only one to change them.
    pub chooser: Option<Seat>,
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameChoice {
    pub name: &'static str,
    pub is_on: bool,
}

/// The choices that belong to a place.
struct Offer {
    all: &'static [&'static Minigame],
    games: GameSet,
    bots: Strength,
    chooser: Option<Seat>,
}

impl Offer {
    fn at(place: &mut Place, cx: &Context) -> Option<Self> {
        match place.screen() {
            Screen::Join if cx.mode == &party::MODE => {
                let Choice { games, bots, .. } = cx.chooser.choice;
                Some(Self { all: Party::newest_rules().games, games, bots, chooser: None })
            }
            Screen::Ready | Screen::Over => {
                let all = Party::rules(place.play()?.run().rules)?.games;
                let session = place.session().filter(|session| session.ending().is_none())?;
                let choices = session.choices()?;
                let chooser = (!session.is_chooser(&choices)).then_some(choices.chooser);
                Some(Self { all, games: choices.games, bots: choices.bots, chooser })
            }
            _ => None,
        }
    }

    /// Those that a match may draw. A set that names none of them means all.
    fn chosen(&self) -> GameSet {
        let all = (0..self.all.len()).fold(GameSet::default(), GameSet::with);
        Some(GameSet(self.games.0 & all.0)).filter(|games| !games.is_empty()).unwrap_or(all)
    }

    /// `None` if there is no such game, or it is the last.
    fn toggled(&self, game: usize) -> Option<GameSet> {
        Some(self.chosen().toggled(game)).filter(|games| game < self.all.len() && !games.is_empty())
    }
}

pub(crate) fn obey(input: ChoicesInput, place: &mut Place, cx: &mut Context) -> Option<Move> {
    let offer = Offer::at(place, cx)?;
    let (games, bots) = match input {
        ChoicesInput::Open | ChoicesInput::Close => {
            cx.chooser.is_open = matches!(input, ChoicesInput::Open);
            return Some(Move::Stay);
        }
        _ if offer.chooser.is_some() => return None,
        ChoicesInput::Game(game) => (offer.toggled(game.into())?, offer.bots),
        ChoicesInput::Bots(bots) => (offer.games, bots),
    };
    cx.chooser.choice = Choice { games, bots, ..Choice::default() };
    place.session().into_iter().for_each(|session| session.choose(games, bots));
    Some(Move::Stay)
}

/// A room closes while its only player is off sending its link. So one that has nothing chosen gets what they chose last.
pub(crate) fn bring_to_room(session: &mut Session, cx: &Context) {
    let is_unchosen = |games, bots| Choice { games, bots, ..Choice::default() } == Choice::default();
    let Choice { games, bots, .. } = cx.chooser.choice;
    if session.choices().is_some_and(|room| is_unchosen(room.games, room.bots)) && !is_unchosen(games, bots) {
        session.choose(games, bots);
    }
}

pub(crate) fn view(place: &mut Place, cx: &Context) -> Option<ChoicesView> {
    let offer = Offer::at(place, cx)?;
    let games =
        offer.all.iter().enumerate().map(|(at, game)| GameChoice { name: game.name, is_on: offer.chosen().has(at) });
    Some(ChoicesView { games: games.collect(), bots: offer.bots, chooser: offer.chooser, is_open: cx.chooser.is_open })
}
