//! Starting a run.

use games::catch::journey::trial::{self, Trial};
use games::{Day, RunId};
use parts::{Part, Together, Workshop};
use replay::{Conditions, Header, Replay};

use super::travel::{go_to, go_to_menu};
use crate::cabinets::{self, Playable, Setup};
use crate::challenge::{Opponent, Rival};
use crate::context::Context;
use crate::launcher::Source;
use crate::notice::Notice;
use crate::place::Place;
use crate::play::{Play, Stakes};
use crate::rewards::Robot;
use crate::screen::Screen;
use crate::shelving;
use crate::table::Refusal;

/// Starts the run that the launcher names, on this device.
pub(crate) fn start(place: &mut Place, cx: &mut Context) {
    if let Some(number) = cx.launcher.stage_without_land() {
        return go_to(Place::Stage(number), place, cx);
    }
    // First, because the run that is being left may be the new ghost.
    if place.play().is_some() {
        go_to(Place::Menu(cx.launcher.source.way_back()), place, cx);
    }
    if cx.launcher.source.is_made() {
        return Workshop.run(|| start_made(place, cx));
    }
    let mode = cx.mode.match_mode().filter(|_| cx.launcher.source == Source::Match).unwrap_or(cx.mode);
    if mode.is_match() && !gather_players(place, cx) {
        return;
    }
    if cx.environment.lacks(mode) {
        return cx.outbox.notify(Notice::CannotLoad);
    }
    cx.records.close_left_runs(|run| run.mode == mode.key(), cx.clock.local_time(), &mut cx.outbox);
    let raced_run = raced(cx).map(|(replay, _)| replay.header().run);
    while let Some(run) = cx.launcher.next(mode, cx.clock.today(), raced_run) {
        let speed = cx.launcher.speed(*cx.records.settings().comfort.speed);
        let cabinet = cabinets::start(setup(run, speed, cx));
        if !cx.launcher.is_stale(mode, cabinet.played()) {
            return begin(run, speed, cabinet, place, cx);
        }
    }
    cx.outbox.notify(Notice::FileNewer);
}

/// The stage is read again at each try, because a proof changes its marks.
fn start_made(place: &mut Place, cx: &mut Context) {
    let Some(made) = cx.made_stage() else { return go_to_menu(Place::Menu(Screen::Workshop), place, cx) };
    let (card, is_full_speed, to_beat) = match cx.launcher.source {
        Source::Test { from, is_full_speed } => (from, is_full_speed, None),
        _ => (None, false, cx.showcase.to_beat()),
    };
    let speed = if is_full_speed { 100 } else { *cx.settings().comfort.speed };
    let stakes = Stakes {
        best: if card.is_none() { shelving::best(&made, speed, cx) } else { 0 },
        rival: to_beat.map(|score| Rival { who: Opponent::Friend, score, is_slow: false }),
        is_contest: false,
    };
    cx.mode = trial::MODE.solo();
    let trial = Trial::new(made, card);
    let cabinet = cabinets::start(Setup { trial: Some(&trial), ..setup(trial.id(), speed, cx) });
    enter(trial.id(), speed, cabinet, stakes, place, cx);
}

/// Returns whether there are enough for a match. If not, more can join.
fn gather_players(place: &mut Place, cx: &mut Context) -> bool {
    let are_enough = cx.environment.part(Together).is_some_and(|part| part.run(|| cx.table.begin_match()));
    if !are_enough {
        go_to_menu(Place::Menu(Screen::Join), place, cx);
        cx.table.refusal = Some(Refusal::TooFew);
    }
    are_enough
}

pub(super) fn setup(run: RunId, speed: u8, cx: &Context) -> Setup<'_> {
    let record = cx.records.profile().record_of(run.mode);
    Setup {
        run,
        speed,
        is_daily: daily_of(run, cx).is_some(),
        aspect: cx.environment.aspect,
        teach: !record.taught,
        ghost: raced(cx).map(|(replay, _)| replay),
        best_splits: record.best_splits(run, speed < 100).unwrap_or_default(),
        line_up: if run.mode.is_match() { cx.table.line_up() } else { &[] },
        choice: if run.mode.is_match() { cx.chooser.choice } else { Default::default() },
        last_played: if run.mode.is_match() { cx.launcher.last_played } else { 0 },
        trial: None,
    }
}

/// Any earlier run must have been left already, so that its score is among those to beat.
pub(super) fn begin(run: RunId, speed: u8, cabinet: Box<dyn Playable>, place: &mut Place, cx: &mut Context) {
    let challenge = cx.launcher.challenge(run.mode).filter(|challenge| challenge.code == run.code());
    let is_contest = daily_of(run, cx).is_some() || cx.launcher.source == Source::Entry || challenge.is_some();
    let friend = || Some(Rival { who: Opponent::Friend, score: challenge?.score?, is_slow: false });
    let rival = chosen_rival(cx).or_else(friend);
    let stakes = Stakes { best: cx.records.best_on(run, speed), rival, is_contest };
    enter(run, speed, cabinet, stakes, place, cx);
}

fn enter(run: RunId, speed: u8, cabinet: Box<dyn Playable>, stakes: Stakes, place: &mut Place, cx: &mut Context) {
    let began = cx.records.start_time(run, cx.clock.moment());
    let conditions = Conditions { began, speed, daily: daily_of(run, cx) };
    cx.launcher.runs_started += 1;
    go_to(Place::Play(Box::new(Play::new(run, conditions, cabinet, stakes, cx))), place, cx);
}

/// Today, if the run is today's daily, however the player came to it.
fn daily_of(run: RunId, cx: &Context) -> Option<Day> {
    Some(cx.clock.today()).filter(|&today| run.mode.daily_run(today) == Some(run))
}

/// The robot or the run that the player asked to race.
fn chosen_rival(cx: &Context) -> Option<Rival> {
    if let Source::Robot(medal) = cx.launcher.source {
        let robots = Robot::all(cx.records.profile(), cx.mode, cx.clock.today());
        let score = robots.iter().find(|robot| robot.medal == medal)?.score;
        return Some(Rival { who: Opponent::Robot(medal), score, is_slow: false });
    }
    let (replay, who) = raced(cx)?;
    let Header { score, conditions, .. } = *replay.header();
    Some(Rival { who, score, is_slow: conditions.is_slow() })
}

/// The run that the next one is played beside, and whose it is.
fn raced(cx: &Context) -> Option<(&Replay, Opponent)> {
    let raced = match cx.launcher.source {
        Source::Ghost => (cx.records.ghost(cx.mode)?, Opponent::Ghost),
        Source::Entry => cx.boards.rival.as_ref().map(|(replay, rank)| (replay, Opponent::Entry(*rank)))?,
        _ => return None,
    };
    Some(raced).filter(|(replay, _)| replay.header().run.mode == cx.mode)
}
