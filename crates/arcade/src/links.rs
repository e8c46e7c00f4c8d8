//! The page's address, and the links and seeds that players bring.

use games::catch::journey::made;
use games::{GameId, Mode, RunId, SeedCode};
use profile::Kept;

use crate::challenge::Challenge;
use crate::context::Context;
use crate::invitations;
use crate::launcher::Source;
use crate::moves::Move;
use crate::notice::Cause;
use crate::online::Invitation;
use crate::place::Place;
use crate::screen::Screen;
use crate::showcase::{Brought, query_of_edit};
use crate::typed::{self, Mistake, Text};

pub(crate) const PARAMETERS: [&str; 8] = ["game", "mode", "stage", "seed", "beat", "room", "made", "edit"];
/// In bytes. None of ours is this long, but a portal's or an advertiser's may be longer than a text may.
const LONGEST_PARAMETER: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextBox {
    Seed,
    Room,
    /// For the code of a made stage.
    Stage,
}

/// What a link's query says.
pub(crate) struct Link {
    /// `None` if it names neither a game, a mode nor a seed.
    pub mode: Option<&'static Mode>,
    /// A room's code, as it was written.
    pub room: Option<String>,
    pub target: Target,
}

pub(crate) enum Target {
    Home,
    Challenge(Result<Challenge, Mistake>),
    /// `None` if that is not a number.
    Stage(Option<u32>),
    Workshop(Brought),
}

impl Link {
    /// One that names a game and no mode means the original mode, and one that names no game is for the `chosen` one.
    pub fn read(query: &str, chosen: &'static Mode) -> Result<Self, Mistake> {
        let query = Vec::from_iter(query.split('&').filter(|parameter| may_be_ours(parameter))).join("&");
        let text = Text::new(&query)?;
        let edited = text.parameter("edit").map(|id| Brought::Edit(typed::stage(id)));
        if let Some(brought) = text.parameter("made").map(|_| Brought::Text(query)).or(edited) {
            return Ok(Self { mode: None, room: None, target: Target::Workshop(brought) });
        }
        let (game, name, seed) =
            (text.parameter("game").and_then(GameId::named), text.parameter("mode"), text.parameter("seed"));
        let mode = game.or(name.or(seed).map(|_| chosen.game));
        let mode = mode.map(|game| name.and_then(|name| game.mode(name)).unwrap_or(game.original_mode()));
        let room = text.parameter("room").filter(|_| game == Some(GameId::World)).map(Into::into);
        let target = match (text.parameter("stage"), mode) {
            (Some(stage), _) => Target::Stage(typed::stage(stage)),
            (None, Some(mode)) if seed.is_some() && mode.stage_count() == 0 => {
                Target::Challenge(typed::challenge(&text, mode))
            }
            (None, _) => Target::Home,
        };
        Ok(Self { mode, room, target })
    }
}

/// Goes where the query of the page's address leads.
pub(crate) fn follow(query: &str, screen: Screen, cx: &mut Context) -> Option<Move> {
    let (Link { mode, room, target }, before) = (Link::read(query, cx.mode).ok()?, cx.mode);
    if let Target::Workshop(brought) = target {
        cx.showcase.brought = Some(brought);
        return None;
    }
    if let Some(mode) = mode {
        (cx.mode, cx.online.invitation) = (mode, room.map(Invitation::Link));
    }
    cx.launcher.linked = None;
    let next = match target {
        Target::Stage(number) => open_stage(number, cx),
        Target::Challenge(challenge) => refusing(challenge, cx).and_then(|challenge| offer(challenge, cx)),
        Target::Home | Target::Workshop(_) => None,
    };
    next.or((cx.mode != before && screen != Screen::Home).then_some(Move::To(Screen::Home)))
}

/// Another's may have a whole address as its value, with a `game` of its own in that.
fn may_be_ours(parameter: &str) -> bool {
    let is_ours = |name: &str| PARAMETERS.iter().any(|ours| name.to_ascii_lowercase().ends_with(ours));
    parameter.len() <= LONGEST_PARAMETER && parameter.split_once('=').is_none_or(|(name, _)| is_ours(name))
}

/// Each box takes what was meant for the others too.
pub(crate) fn read_typed(typed: &str, text_box: TextBox, cx: &mut Context) -> Option<Move> {
    if made::is_mentioned(typed) {
        cx.showcase.brought = Some(Brought::Text(typed.into()));
        return Some(Move::Stay);
    }
    let text = Text::new(typed);
    let parameter = |name| text.as_ref().ok()?.parameter(name);
    if let Some(stage) = parameter("stage") {
        return open_stage(typed::stage(stage), cx);
    }
    if parameter("made").is_some() || text_box == TextBox::Stage && parameter("room").or(parameter("seed")).is_none() {
        return refusing(Err(Mistake::NoCode), cx);
    }
    if parameter("room").is_some() || text_box == TextBox::Room && parameter("seed").is_none() {
        return invitations::join(typed, cx);
    }
    let challenge = refusing(text.and_then(|text| typed::challenge(&text, cx.mode)), cx)?;
    if challenge.mode == cx.mode && text_box == TextBox::Seed {
        Some(Move::Start(Source::Typed(challenge)))
    } else {
        offer(challenge, cx)
    }
}

/// The query of an address that leads back to this place. `None` on the way into a room, even if that way is
/// shut for now.
pub(crate) fn address(place: &Place, cx: &Context) -> Option<String> {
    let is_kept_out = cx.online.missed.is_some() && place.screen() == Screen::Home;
    if is_kept_out || cx.online.invitation.is_some() || place.screen() == Screen::Connecting {
        return None;
    }
    // A reload ends a run, and a made stage is then one press away.
    let screen = if place.play().is_some() { place.parent(cx) } else { place.screen() };
    match screen {
        Screen::Made => return cx.showcase.query().map(Into::into),
        Screen::Editor => return Some(query_of_edit(cx.desk.kept().and_then(Kept::id))),
        _ => {}
    }
    // Looking at another mode's daily does not change where a reload leads.
    let mode = cx.home_mode.unwrap_or(cx.mode);
    let rest = if let Some(code) = cx.online.private_room() {
        format!("&room={code}")
    } else if let Some(stage) = place.chosen_stage().or(place.play().and_then(|play| play.run().stage())) {
        format!("&stage={stage}")
    } else {
        cx.launcher.challenge(mode).map(|challenge| dare(challenge.code, challenge.score)).unwrap_or_default()
    };
    Some(query_of_mode(mode) + &rest)
}

/// The query of a link that dares a friend to beat this score on the same run.
pub(crate) fn query_of_run(run: RunId, score: u64) -> String {
    let rest = match run.stage() {
        Some(stage) => format!("&stage={stage}"),
        None => dare(run.code(), (score > 0).then_some(score)),
    };
    query_of_mode(run.mode.solo()) + &rest
}

fn query_of_mode(mode: &Mode) -> String {
    let game = mode.game.name();
    if mode.is_original() { format!("game={game}") } else { format!("game={game}&mode={}", mode.name) }
}

fn dare(code: SeedCode, score: Option<u64>) -> String {
    score.map(|score| format!("&beat={score}")).unwrap_or_default() + &format!("&seed={code}")
}

/// Has ▶️ start it, on its mode's home. In a mode of stages, a seed is a stage's number.
pub(crate) fn offer(challenge: Challenge, cx: &mut Context) -> Option<Move> {
    cx.mode = challenge.mode;
    if cx.stages().is_some() {
        return open_stage(Some(challenge.code.seed), cx);
    }
    cx.launcher.linked = Some(challenge);
    Some(Move::To(Screen::Home))
}

/// The game's own, or else the first that there is.
pub(crate) fn mode_of_stages(game: GameId) -> Option<&'static Mode> {
    game.modes().iter().copied().chain(Mode::all()).find(|mode| mode.stage_count() > 0)
}

fn open_stage(number: Option<u32>, cx: &mut Context) -> Option<Move> {
    cx.mode = mode_of_stages(cx.mode.game)?;
    cx.launcher.linked_stage = number;
    Some(Move::Stage(cx.stages()?.check(number)))
}

/// Leads to the stage that the screen calls locked, if progress that opens it has come since.
pub(crate) fn retry_stage(cx: &Context) -> Option<Move> {
    cx.outbox.notice()?.cause.filter(|cause| *cause == Cause::Typed(Mistake::LockedStage))?;
    cx.stages()?.check(cx.launcher.linked_stage).ok().map(|number| Move::Stage(Ok(number)))
}

fn refusing<T>(reading: Result<T, Mistake>, cx: &mut Context) -> Option<T> {
    reading.map_err(|mistake| cx.outbox.refuse(None, mistake)).ok()
}
