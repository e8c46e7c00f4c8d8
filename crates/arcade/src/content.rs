//! What each screen shows of its own.

use parts::{Boards, Menus, Part, Rest, Workshop, WorkshopEditor};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::boards::BoardsView;
use crate::context::Context;
use crate::place::Place;
use crate::screen::Screen;
use crate::screens::{
    boards, editor, home, made, map, missions, play, records, result, settings, today, wardrobe, workshop,
};
use crate::viewer::ViewerView;

/// The page reads it by name, as in `view.content.today`.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Content {
    Home(home::HomeView),
    #[serde(serialize_with = "write_in_rest")]
    Map(map::MapView),
    #[serde(serialize_with = "write_in_menus")]
    Today(today::TodayView),
    #[serde(serialize_with = "write_in_boards")]
    Boards(BoardsView),
    #[serde(serialize_with = "write_in_rest")]
    PortalBoards(boards::PortalBoardsView),
    #[serde(serialize_with = "write_in_rest")]
    Missions(missions::MissionsView),
    #[serde(serialize_with = "write_in_menus")]
    Wardrobe(wardrobe::WardrobeView),
    #[serde(serialize_with = "write_in_menus")]
    Records(records::RecordsView),
    #[serde(serialize_with = "write_in_menus")]
    Viewer(ViewerView),
    #[serde(serialize_with = "write_in_rest")]
    Settings(settings::SettingsView),
    #[serde(serialize_with = "write_in_workshop")]
    Workshop(Box<workshop::WorkshopView>),
    #[serde(serialize_with = "write_in_workshop")]
    Made(Box<made::MadeView>),
    #[serde(serialize_with = "write_in_editor")]
    Editor(Box<editor::EditorView>),
    Play(play::PlayView),
    #[serde(serialize_with = "write_in_rest")]
    Result(Box<result::ResultView>),
    Nothing {},
}

impl Content {
    /// `None` if the screen has nothing of its own, or its code has yet to come.
    pub(crate) fn of(place: &Place, cx: &Context) -> Option<Self> {
        let (rest, menus) = (cx.environment.part(Rest), cx.environment.part(Menus));
        let shelves = cx.environment.part(Workshop);
        match place.screen() {
            Screen::Home => Some(Self::Home(home::view(cx))),
            Screen::Ready | Screen::Playing | Screen::Paused => Some(Self::Play(play::view(place.play()?, cx))),
            Screen::Over => rest?.run(|| Some(Self::Result(Box::new(result::view(place.play()?, cx)?)))),
            Screen::Map => rest?.run(|| map::view(place.chosen_stage(), cx).map(Self::Map)),
            Screen::Missions => rest?.run(|| Some(Self::Missions(missions::view(cx)))),
            Screen::Settings => rest?.run(|| Some(Self::Settings(settings::view(cx)))),
            Screen::Boards if cx.portal.is_some() => rest?.run(|| Some(Self::PortalBoards(boards::portal_view(cx)))),
            Screen::Boards => cx.environment.part(Boards)?.run(|| Some(Self::Boards(boards::view(cx)))),
            Screen::Today => menus?.run(|| Some(Self::Today(today::view(cx)))),
            Screen::Wardrobe => menus?.run(|| Some(Self::Wardrobe(wardrobe::view(cx)))),
            Screen::Records | Screen::Album => menus?.run(|| Some(Self::Records(records::view(cx)))),
            Screen::Replay => menus?.run(|| Some(Self::Viewer(place.viewer()?.view()))),
            Screen::Editor => {
                cx.environment.part(WorkshopEditor)?.run(|| Some(Self::Editor(Box::new(editor::view(cx)?))))
            }
            Screen::Workshop => shelves?.run(|| Some(Self::Workshop(Box::new(workshop::view(cx)?)))),
            Screen::Made => shelves?.run(|| Some(Self::Made(Box::new(made::view(cx)?)))),
            Screen::Looks | Screen::Comfort | Screen::Keys | Screen::Data => None,
            Screen::Join | Screen::Friends | Screen::Hosting | Screen::Connecting => None,
        }
    }
}

// Each view is serialised by the part that made it.

fn write_in_rest<S: Serializer>(view: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    Rest.run(|| view.serialize(serializer))
}

fn write_in_menus<S: Serializer>(view: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    Menus.run(|| view.serialize(serializer))
}

fn write_in_boards<S: Serializer>(view: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    Boards.run(|| view.serialize(serializer))
}

fn write_in_workshop<S: Serializer>(view: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    Workshop.run(|| view.serialize(serializer))
}

fn write_in_editor<S: Serializer>(view: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    WorkshopEditor.run(|| view.serialize(serializer))
}
