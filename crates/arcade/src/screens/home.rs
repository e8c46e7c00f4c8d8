use games::GameId;
use goals::Standing;
use net::protocol::JoinRequest;
use profile::Counts;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::action::Action;
use crate::challenge::ChallengeView;
use crate::context::Context;
use crate::invitations;
use crate::launcher::Source;
use crate::moves::Move;
use crate::rewards::{ItemView, RankView};
use crate::screen::Screen;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum HomeInput {
    /// Goes to this game's home.
    Game(GameId),
    /// Chooses the game's mode of this name.
    Mode(String),
    /// Drops the challenge that is on offer.
    FreePlay,
    /// Races the best run.
    Ghost,
    /// Joins a public room.
    Online,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    pub challenge: Option<ChallengeView>,
    /// Days in a row with a daily. `None` if the mode has no daily.
    pub streak: Option<u32>,
    pub has_boards: bool,
    pub has_ghost: bool,
    /// Over all of the game's modes.
    #[ts(type = "{ [name in string]?: number }")]
    pub counts: Counts,
    pub rank: RankView,
    /// The wardrobe has something that the player has not seen there yet.
    pub has_new_item: bool,
    /// In a mode that is played in stages.
    pub stages: Option<HomeStages>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct HomeStages {
    /// Of all stages.
    pub stars: u32,
    /// The one that ▶️ starts.
    pub due: u32,
}

pub(crate) fn obey(input: HomeInput, cx: &mut Context) -> Option<Move> {
    match input {
        HomeInput::Game(game) => {
            cx.mode = cx.launcher.challenged_mode(game).unwrap_or(cx.settings().mode(game));
            cx.online.invitation = None;
        }
        HomeInput::Mode(name) => cx.choose_mode(cx.mode.game.mode(&name)?),
        HomeInput::FreePlay => cx.launcher.linked = None,
        HomeInput::Ghost => return cx.records.ghost(cx.mode).map(|_| Move::Start(Source::Ghost)),
        HomeInput::Online if cx.mode.game == GameId::World => return Some(invitations::dial(JoinRequest::Public, cx)),
        HomeInput::Online => return None,
    }
    Some(Move::To(Screen::Home))
}

pub(crate) fn act(action: Action, cx: &mut Context) -> Option<Move> {
    match action {
        Action::Start | Action::Confirm => {
            Some(Move::Start(cx.stages().map_or(Source::Free, |stages| Source::stage(stages.due()))))
        }
        Action::Back | Action::SystemBack => cx.online.invitation.take().map(|_| Move::Stay),
        _ => None,
    }
}

pub(crate) fn view(cx: &Context) -> HomeView {
    let (mode, profile) = (cx.mode, cx.shown_profile());
    let standing = Standing::of(&profile);
    HomeView {
        challenge: cx.launcher.challenge(mode).map(|challenge| challenge.view(mode.daily_run(cx.clock.today()))),
        streak: mode.daily.as_ref().map(|_| profile.streak_at(cx.clock.local_time())),
        has_boards: cx.has_boards(),
        has_ghost: cx.records.ghost(mode).is_some(),
        counts: profile.lifetime(mode.game),
        rank: RankView::of(&standing),
        has_new_item: standing.items.iter().any(|item| ItemView::of(item, &profile, &standing).is_new),
        stages: cx.stages().map(|stages| HomeStages { stars: stages.total_stars(), due: stages.due() }),
    }
}
