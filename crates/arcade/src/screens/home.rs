use games::{GameId, Mode};
use goals::{Standing, wardrobe};
use net::protocol::JoinRequest;
use profile::{Counts, Profile};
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
    /// Chooses the game's mode of this name.
    Mode(GameId, String),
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
    /// Days in a row with a daily.
    pub streak: u32,
    /// The menus that have something to show. A first visit has none.
    pub doors: Vec<Screen>,
    pub has_ghost: bool,
    /// Several people can play the mode at this device.
    pub has_together: bool,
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
        HomeInput::Mode(game, name) => cx.choose_mode(game.mode(&name)?),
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

fn doors(profile: &Profile, standing: &Standing, cx: &Context) -> Vec<Screen> {
    let has_played = Mode::all().any(|mode| profile.has_record_of(mode));
    let doors = [
        (Screen::Today, has_played),
        (Screen::Missions, has_played),
        (Screen::Wardrobe, standing.items.iter().any(|item| item.source != wardrobe::Source::Start)),
        (Screen::Workshop, profile.has_workshop()),
        (Screen::Records, has_played),
        (Screen::Boards, has_played && cx.has_boards()),
    ];
    doors.into_iter().filter_map(|(screen, has_something)| has_something.then_some(screen)).collect()
}

pub(crate) fn view(cx: &Context) -> HomeView {
    let (mode, profile) = (cx.mode, cx.shown_profile());
    let standing = Standing::of(&profile);
    HomeView {
        challenge: cx.launcher.challenge(mode).map(|challenge| challenge.view(mode.daily_run(cx.clock.today()))),
        streak: profile.streak_at(cx.clock.local_time()),
        doors: doors(&profile, &standing, cx),
        has_ghost: cx.records.ghost(mode).is_some(),
        has_together: mode.together.is_some(),
        counts: profile.lifetime(mode.game),
        rank: RankView::of(&standing),
        has_new_item: standing.items.iter().any(|item| ItemView::of(item, &profile, &standing).is_new),
        stages: cx.stages().map(|stages| HomeStages { stars: stages.total_stars(), due: stages.due() }),
    }
}
