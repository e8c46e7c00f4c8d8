//! What each screen shows of its own.

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::boards::BoardsView;
use crate::context::Context;
use crate::place::Place;
use crate::screen::Screen;
use crate::screens::{boards, home, map, missions, play, records, result, settings, today, wardrobe};
use crate::viewer::ViewerView;

/// The page reads it by name, as in `view.content.today`.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Content {
    Home(home::HomeView),
    Map(map::MapView),
    #[serde(serialize_with = "write_menu")]
    Today(today::TodayView),
    #[serde(serialize_with = "write_board")]
    Boards(BoardsView),
    PortalBoards(boards::PortalBoardsView),
    Missions(missions::MissionsView),
    #[serde(serialize_with = "write_menu")]
    Wardrobe(wardrobe::WardrobeView),
    #[serde(serialize_with = "write_menu")]
    Records(records::RecordsView),
    #[serde(serialize_with = "write_menu")]
    Viewer(ViewerView),
    Settings(settings::SettingsView),
    Play(play::PlayView),
    Result(Box<result::ResultView>),
    Nothing {},
}

impl Content {
    /// `None` if the screen has nothing of its own, or its code has yet to come.
    pub(crate) fn of(place: &Place, cx: &Context) -> Option<Self> {
        Some(match place.screen() {
            Screen::Home => Self::Home(home::view(cx)),
            Screen::Map => Self::Map(map::view(place.chosen_stage(), cx)?),
            Screen::Boards if cx.portal.is_some() => Self::PortalBoards(boards::portal_view(cx)),
            Screen::Boards if cx.environment.lacks_boards() => return None,
            Screen::Boards => Self::Boards(boards::view(cx)),
            screen @ (Screen::Today | Screen::Wardrobe | Screen::Records | Screen::Album) => {
                return (!cx.environment.lacks_part("menus")).then(|| Self::of_menu(screen, cx));
            }
            Screen::Missions => Self::Missions(missions::view(cx)),
            Screen::Replay => Self::Viewer(place.viewer()?.view()),
            Screen::Settings => Self::Settings(settings::view(cx)),
            Screen::Ready | Screen::Playing | Screen::Paused => Self::Play(play::view(place.play()?, cx)),
            Screen::Over => Self::Result(Box::new(result::view(place.play()?, cx)?)),
            Screen::Looks | Screen::Comfort | Screen::Keys | Screen::Data => return None,
            Screen::Friends | Screen::Hosting | Screen::Connecting => return None,
        })
    }

    #[inline(never)]
    fn of_menu(screen: Screen, cx: &Context) -> Self {
        match screen {
            Screen::Today => Self::Today(today::view(cx)),
            Screen::Wardrobe => Self::Wardrobe(wardrobe::view(cx)),
            _ => Self::Records(records::view(cx)),
        }
    }
}

/// The web build finds this and the next by name, and moves each into the wasm part that makes such a view.
#[inline(never)]
fn write_menu<T: Serialize, S: Serializer>(view: &T, serializer: S) -> Result<S::Ok, S::Error> {
    view.serialize(serializer)
}

#[inline(never)]
fn write_board<S: Serializer>(view: &BoardsView, serializer: S) -> Result<S::Ok, S::Error> {
    view.serialize(serializer)
}
