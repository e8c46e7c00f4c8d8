//! What the card about an arrival says, and whether there is anything to ask.

use games::{GameId, Mode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::arrival::ArrivalTrouble;
use super::doorstep::Destination;
use crate::context::Context;
use crate::notice::Notice;
use crate::online::Address;
use crate::place::Place;
use crate::screen::Screen;
use crate::typed::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ArrivalInput {
    Open,
    /// Closes the card. A run that it has paused goes on after a count.
    Stay,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ArrivalView {
    pub matter: Matter,
    /// Its buttons sleep until the taps that were meant for something else have stopped.
    pub is_armed: bool,
    /// A newer version may be able to open it, and [`ArrivalInput::Open`] leads there.
    pub offers_update: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Matter {
    Question {
        subject: Subject,
        stake: Option<Stake>,
        /// The host of a room's server, unless it is the player's own choice or the publisher's.
        stranger: Option<String>,
    },
    Trouble(ArrivalTrouble),
}

/// What would open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Subject {
    Mode { game: GameId, mode: &'static str },
    Challenge { game: GameId, mode: &'static str, score: Option<u64> },
    Stage { number: u32 },
    Made { score: Option<u64> },
    Room { code: String },
    Replay { game: GameId, mode: &'static str, score: u64 },
}

/// What the player would give up for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Stake {
    /// It would count with the score that it has.
    Run,
    /// The chance to take a lost run up again.
    Continue,
    /// One at this device.
    Match,
    Room,
    /// It runs on this device, so it would close for everybody.
    HostedRoom,
    /// The editor, or a test in it. The stage is on its shelf already.
    Draft,
}

pub(super) fn question(destination: &Destination, place: &Place, cx: &Context) -> Matter {
    Matter::Question { subject: subject(destination), stake: stake(place, cx), stranger: stranger(destination, cx) }
}

pub(super) fn is_worth_asking(destination: &Destination, place: &Place, cx: &Context) -> bool {
    stake(place, cx).is_some() || stranger(destination, cx).is_some()
}

pub(super) fn offers_update(place: &Place, cx: &Context) -> bool {
    let Some(Err(trouble)) = &cx.doorstep.waiting else { return false };
    let may_be_newer = matches!(
        trouble,
        ArrivalTrouble::Nowhere
            | ArrivalTrouble::Mistaken { mistake: Mistake::CodeNewer }
            | ArrivalTrouble::Refused { why: Notice::FileNewer, .. }
    );
    may_be_newer && cx.updates.is_some() && stake(place, cx).is_none()
}

fn subject(destination: &Destination) -> Subject {
    let names = |mode: &'static Mode| (mode.game, mode.solo().name);
    match destination {
        Destination::Home(mode) => Subject::Mode { game: mode.game, mode: mode.name },
        Destination::Challenge(challenge) => {
            let (game, mode) = names(challenge.mode);
            Subject::Challenge { game, mode, score: challenge.score }
        }
        Destination::Stage(_, number) => Subject::Stage { number: *number },
        Destination::Made(_, score) => Subject::Made { score: *score },
        Destination::Room { code, .. } => Subject::Room { code: code.to_string() },
        Destination::Replay(replay) => {
            let (game, mode) = names(replay.header().run.mode);
            Subject::Replay { game, mode, score: replay.header().score }
        }
    }
}

fn stake(place: &Place, cx: &Context) -> Option<Stake> {
    match place {
        _ if cx.online.is_hosting => Some(Stake::HostedRoom),
        Place::Connecting { .. } => Some(Stake::Room),
        Place::Play(play) if play.is_online() => Some(Stake::Room),
        Place::Play(play) if play.is_match() => Some(Stake::Match),
        Place::Play(_) if cx.launcher.source.way_back() == Screen::Editor => Some(Stake::Draft),
        Place::Play(play) => match play.ending(cx.continue_terms()) {
            Some(ending) => ending.offer.map(|_| Stake::Continue),
            None => Some(Stake::Run),
        },
        Place::Menu(Screen::Editor) => Some(Stake::Draft),
        Place::Menu(_) | Place::Stage(_) | Place::Replay { .. } => None,
    }
}

fn stranger(destination: &Destination, cx: &Context) -> Option<String> {
    let Destination::Room { server, .. } = destination else { return None };
    let mut known = cx.online.server(cx.settings()).into_iter().chain(brand::SITE.and_then(Address::parse));
    let root = server.root();
    // Without its path, which could be made to look like another host.
    root.split('/').nth(2).filter(|_| known.all(|known| known.root() != root)).map(Into::into)
}
