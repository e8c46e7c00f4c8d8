//! Everything that the page shows.

use std::time::Duration;

use games::GameId;
use goals::wardrobe::Worn;
use parts::{Part, Together, WorldParty};
use profile::{Comfort, Language};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::cabinets::{Scene, Wake};
use crate::content::Content;
use crate::context::Context;
use crate::notice::NoticeView;
use crate::online::{self, OnlineView};
use crate::place::Place;
use crate::screen::Screen;
use crate::screens::choices::{self, ChoicesView};
use crate::screens::join;
use crate::table::TableView;
use crate::{clock, entries, links};

/// What every screen has, and the `content` of the one that is showing.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The page time that this view is true for.
    pub now: f64,
    /// When to call again, if the player does nothing before then.
    pub wake_at: Option<f64>,
    /// Whether to call again on the next display frame.
    pub every_frame: bool,

    pub game: GameId,
    /// The name of the game's mode that is chosen, played or watched.
    pub mode: &'static str,
    pub screen: Screen,
    #[ts(type = "{ [Kind in Content as keyof Kind]?: Kind[keyof Kind] }")]
    pub content: Content,
    /// The query of an address that leads back here. `None` on the way into a room.
    pub address: Option<String>,
    /// How many presses of the system's Back lead home.
    pub depth: u8,
    pub notice: Option<NoticeView>,
    /// In the app: a card about a link or a file, over whichever screen is showing.
    #[cfg(not(target_family = "wasm"))]
    #[ts(optional = nullable)]
    pub arrival: Option<crate::arrivals::ArrivalView>,

    /// The game that is being played or watched. It stays behind a pause and a result.
    pub scene: Option<Scene>,
    /// How fast the scene's clock is running, against real time. It is 0 while nothing moves.
    pub pace: f64,
    pub score: u64,
    /// In a match, each player's.
    pub scores: Vec<u64>,
    pub best: u64,
    /// In percent. Under 100, `best` is that of slow runs.
    pub speed: u8,

    /// The people at this device, on `join` and in their match.
    #[serde(serialize_with = "write_table")]
    pub table: Option<TableView>,
    /// On Party's `join`, and between a private room's matches.
    #[serde(serialize_with = "write_choices")]
    pub choices: Option<ChoicesView>,

    pub sound: bool,
    pub night: bool,
    pub language: Language,
    pub comfort: Comfort,
    pub worn: Worn,

    pub online: OnlineView,
    #[cfg(not(target_family = "wasm"))]
    #[ts(optional = nullable)]
    pub updates: Option<crate::screens::updates::UpdatesView>,
    pub has_portal: bool,
    /// False on a portal that allows no address of ours to be shown or shared.
    pub has_links: bool,
    /// The page should fetch the code for a server's boards, if it has not yet.
    pub needs_boards: bool,
}

impl View {
    /// Presenting the scene gives the outbox the sounds of whatever has happened in it.
    pub(crate) fn of(place: &mut Place, cx: &mut Context) -> Self {
        let shown = place.cabinet().map(|cabinet| (cabinet.score(), cabinet.present(cx.outbox.sounds())));
        let (score, scene) = shown.unzip();
        let online = cx.online.view(place.session().map(|session| &*session), cx.settings());
        let (table, scores) = together(place, cx).unwrap_or_default();
        let choices = cx.environment.part(WorldParty).and_then(|party| party.run(|| choices::view(place, cx)));
        // The card goes with the room that it was for.
        cx.chooser.is_open &= choices.is_some();
        let (screen, play, settings) = (place.screen(), place.play(), cx.settings());
        let speed = play.map_or(*settings.comfort.speed, |play| play.conditions().speed);
        let (wake, pace) = motion(place, cx);
        Self {
            now: clock::to_page(cx.clock.now()),
            wake_at: wait(wake, screen, cx).map(|wait| clock::to_page(cx.clock.now() + wait)),
            every_frame: wake == Some(Wake::NextFrame),
            game: cx.mode.game,
            mode: cx.mode.name,
            screen,
            content: Content::of(place, cx).unwrap_or(Content::Nothing {}),
            address: links::address(place, cx),
            depth: place.depth(cx).max(cx.online.invitation.is_some().into())
                + u8::from(cx.chooser.is_open || cx.showcase.is_sharing),
            notice: cx.outbox.notice(),
            #[cfg(not(target_family = "wasm"))]
            arrival: crate::arrivals::view(place, cx),
            scene,
            pace,
            score: play.map(|play| play.score()).or(score).unwrap_or(0),
            scores,
            best: match play {
                Some(play) if play.is_made() => play.made_best(cx.launcher.source),
                Some(play) => cx.records.best_on(play.run(), speed),
                None => cx.records.best(cx.mode, speed < 100),
            },
            speed,
            table,
            choices,
            sound: *settings.sound,
            night: cx.environment.is_night(settings),
            language: cx.environment.language(settings),
            comfort: settings.comfort.get(),
            worn: Worn::of(cx.records.profile()),
            online,
            #[cfg(not(target_family = "wasm"))]
            updates: crate::screens::updates::view(screen, cx),
            has_portal: cx.portal.is_some(),
            has_links: cx.allows_links(),
            needs_boards: needs_boards(place, cx),
        }
    }
}

/// The people at this device and their scores. `None` where they are not shown, or their code has yet to come.
fn together(place: &mut Place, cx: &Context) -> Option<(Option<TableView>, Vec<u64>)> {
    let is_shown = place.screen() == Screen::Join || place.play().is_some_and(|play| play.is_match());
    cx.environment.part(Together).filter(|_| is_shown)?.run(|| {
        let scores = place.play_mut().and_then(|play| join::scores(play, cx));
        Some((join::view(place.play(), cx), scores.unwrap_or_default()))
    })
}

/// It is serialised by the part that made it.
fn write_table<S: Serializer>(table: &Option<TableView>, serializer: S) -> Result<S::Ok, S::Error> {
    match table {
        Some(table) => Together.run(|| table.serialize(serializer)),
        None => serializer.serialize_none(),
    }
}

fn write_choices<S: Serializer>(choices: &Option<ChoicesView>, serializer: S) -> Result<S::Ok, S::Error> {
    match choices {
        Some(choices) => WorldParty.run(|| choices.serialize(serializer)),
        None => serializer.serialize_none(),
    }
}

/// When the place will next change by itself, and how fast its scene's clock is running.
fn motion(place: &Place, cx: &Context) -> (Option<Wake>, f64) {
    match place {
        Place::Play(play) => (play.wake(!cx.pauses.is_empty()), play.pace()),
        Place::Replay { viewer, .. } => (viewer.wake(), viewer.pace()),
        Place::Connecting { .. } => (Some(Wake::After(online::POLL)), 0.0),
        Place::Menu(Screen::Today | Screen::Boards) => (cx.clock.until_next_hour().map(Wake::After), 0.0),
        // Its badge goes when the streak ends.
        Place::Menu(Screen::Home) if cx.records.profile().streak_at(cx.clock.local_time()) > 0 => {
            (cx.clock.until_next_hour().map(Wake::After), 0.0)
        }
        Place::Menu(_) | Place::Stage(_) => (None, 0.0),
    }
}

/// The boards, an ad and the counters may want the page sooner than the place does.
fn wait(wake: Option<Wake>, screen: Screen, cx: &Context) -> Option<Duration> {
    let own = if let Some(Wake::After(wait)) = wake { Some(wait) } else { None };
    #[cfg(not(target_family = "wasm"))]
    let own = own.into_iter().chain(cx.doorstep.guard.left()).min();
    let boards = cx.boards.wait(matches!(screen, Screen::Boards | Screen::Over));
    [own, boards, cx.tally.wait, cx.portal.as_ref().and_then(|portal| portal.ads.until_time_out())]
        .into_iter()
        .flatten()
        .min()
}

/// That is between runs: near a board, or anywhere if there may be something to send to one.
fn needs_boards(place: &Place, cx: &Context) -> bool {
    let is_near = match place {
        Place::Play(play) if play.outcome().is_some() => play.conditions().daily.is_some(),
        Place::Play(_) | Place::Replay { .. } => return false,
        Place::Menu(screen) => matches!(screen, Screen::Today | Screen::Boards),
        Place::Stage(_) | Place::Connecting { .. } => false,
    };
    is_near && cx.boards_server().is_some() || entries::is_active(cx)
}
