//! All of the day's challenges in one place. The chosen one is the context's mode, so the page fetches its code. The box
//! for a friend's seed is read by [`crate::links`].

use boards::{Board, Period, Place};
use games::{Day, GameId, Mode};
use goals::Standing;
use goals::medals::DailyMedal;
use parts::Workshop;
use profile::{Counts, Profile};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::action::Action;
use crate::context::Context;
use crate::in_part::InPart;
use crate::launcher::Source;
use crate::moves::Move;
use crate::rewards::{CalendarView, RankView, Robot, Tomorrow};
use crate::screen::Screen;
use crate::stage_tile::{StageTile, remix_of_the_day};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TodayInput {
    /// By the daily's `key`.
    Choose(String),
    /// Plays the chosen daily against the robot that holds this medal. A board that shows the robots takes it too.
    Race(DailyMedal),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TodayView {
    pub day: Day,
    pub dailies: Vec<DailyView>,
    /// The remix of the day. `None` until the workshop's code has come.
    pub remix: Option<InPart<Workshop, StageTile>>,
    /// Days in a row with a daily.
    pub streak: u32,
    pub calendar: CalendarView,
    /// Its next item is the prize, once days have no more to give.
    pub rank: RankView,
    /// Filled in once the chosen daily has been played.
    pub tomorrow: Option<Tomorrow>,
    pub has_boards: bool,
    /// Over all of the chosen game's modes.
    #[ts(type = "{ [name in string]?: number }")]
    pub counts: Counts,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DailyView {
    pub key: String,
    pub game: GameId,
    pub mode: &'static str,
    /// At full speed. `None` until it has been played.
    pub best: Option<u64>,
    pub slow_best: Option<u64>,
    pub medal: Option<DailyMedal>,
    /// The name of what is special about it, in a mode that has such a thing.
    pub twist: Option<&'static str>,
    pub robots: Vec<Robot>,
    /// On the server's board, once that has answered.
    pub place: Option<Place>,
}

/// The screen opens on the chosen mode's daily, or else on one that has yet to be played.
pub(crate) fn arrive_at(screen: Screen, cx: &mut Context) {
    match screen {
        Screen::Today => {
            cx.home_mode.get_or_insert(cx.mode);
            if cx.mode.daily.is_none() {
                let first = first_unplayed(&cx.shown_profile(), cx.clock.today());
                cx.mode = first.unwrap_or(GameId::Catch.original_mode());
            }
        }
        Screen::Boards | Screen::Replay => {}
        _ => cx.home_mode = None,
    }
}

pub(crate) fn obey(input: TodayInput, screen: Screen, cx: &mut Context) -> Option<Move> {
    match input {
        TodayInput::Choose(key) if screen == Screen::Today => {
            cx.mode = Mode::all().find(|mode| mode.daily.is_some() && mode.key() == key)?;
            Some(Move::Stay)
        }
        TodayInput::Choose(_) => None,
        TodayInput::Race(medal) => cx.mode.daily.as_ref().map(|_| Move::Start(Source::Robot(medal))),
    }
}

pub(crate) fn act(action: Action, cx: &mut Context) -> Option<Move> {
    match action {
        Action::Start | Action::Confirm => Some(Move::Start(Source::Daily)),
        Action::Home | Action::Back | Action::SystemBack => Some(leave(cx)),
        _ => None,
    }
}

/// The chosen daily gives way to the one that comes with the page. If that one is chosen, it is this screen that has failed.
pub(crate) fn load_failed(cx: &mut Context) -> Move {
    let built_in = GameId::Catch.original_mode();
    if std::mem::replace(&mut cx.mode, built_in) == built_in { leave(cx) } else { Move::Stay }
}

pub(crate) fn view(cx: &Context) -> TodayView {
    let (profile, day) = (cx.shown_profile(), cx.clock.today());
    let standing = Standing::of(&profile);
    TodayView {
        day,
        dailies: Mode::all().filter_map(|mode| daily_view(mode, &profile, cx)).collect(),
        remix: cx
            .environment
            .part(Workshop)
            .and_then(|part| InPart::make(part, || StageTile::of(&remix_of_the_day(cx), cx))),
        streak: profile.streak_at(cx.clock.local_time()),
        calendar: CalendarView::of(&profile, &standing, day),
        rank: RankView::of(&standing),
        tomorrow: Tomorrow::after(&profile, cx.mode, day),
        has_boards: cx.has_boards(),
        counts: profile.lifetime(cx.mode.game),
    }
}

fn daily_view(mode: &'static Mode, profile: &Profile, cx: &Context) -> Option<DailyView> {
    let (record, day) = (profile.record_of(mode), cx.clock.today());
    Some(DailyView {
        twist: (mode.twist)(mode.daily_run(day)?.seed),
        key: mode.key(),
        game: mode.game,
        mode: mode.name,
        best: record.daily_best(day),
        slow_best: record.slow_daily_best(day),
        medal: DailyMedal::earned(profile, mode, day),
        robots: Robot::all(profile, mode, day),
        place: cx.boards.place(Board { mode, period: Period::Day(day) }),
    })
}

fn first_unplayed(profile: &Profile, day: Day) -> Option<&'static Mode> {
    Mode::all().find(|mode| mode.daily.is_some() && profile.record_of(mode).daily_best(day).is_none())
}

/// Looking at the dailies does not change what the home has chosen.
fn leave(cx: &mut Context) -> Move {
    cx.mode = cx.home_mode.unwrap_or(cx.mode);
    Move::To(Screen::Home)
}
