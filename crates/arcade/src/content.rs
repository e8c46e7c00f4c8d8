//! What each screen shows of its own.

use parts::{Boards, Menus, Privacy, Rest, Workshop, WorkshopEditor};
use serde::Serialize;
use ts_rs::TS;

use crate::boards::BoardsView;
use crate::context::Context;
use crate::in_part::InPart;
use crate::place::Place;
use crate::screen::Screen;
use crate::screens::{
    boards, editor, home, made, map, missions, play, privacy, records, result, settings, today, wardrobe, workshop,
};
use crate::viewer::ViewerView;

/// The page reads it by name, as in `view.content.today`.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Content {
    Home(home::HomeView),
    Map(InPart<Rest, map::MapView>),
    Today(InPart<Menus, today::TodayView>),
    Boards(InPart<Boards, BoardsView>),
    PortalBoards(InPart<Rest, boards::PortalBoardsView>),
    Missions(InPart<Rest, missions::MissionsView>),
    Wardrobe(InPart<Menus, wardrobe::WardrobeView>),
    Records(InPart<Menus, records::RecordsView>),
    Viewer(InPart<Menus, ViewerView>),
    Settings(InPart<Rest, settings::SettingsView>),
    Privacy(InPart<Privacy, privacy::PrivacyView>),
    Workshop(InPart<Workshop, workshop::WorkshopView>),
    Made(InPart<Workshop, made::MadeView>),
    Editor(InPart<WorkshopEditor, editor::EditorView>),
    Play(play::PlayView),
    Result(InPart<Rest, result::ResultView>),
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
            Screen::Over => InPart::make(rest?, || result::view(place.play()?, cx)).map(Self::Result),
            Screen::Map => InPart::make(rest?, || map::view(place.chosen_stage(), cx)).map(Self::Map),
            Screen::Missions => InPart::make(rest?, || Some(missions::view(cx))).map(Self::Missions),
            Screen::Settings => InPart::make(rest?, || Some(settings::view(cx))).map(Self::Settings),
            Screen::Boards if cx.has_portal_boards() => {
                InPart::make(rest?, || Some(boards::portal_view(cx))).map(Self::PortalBoards)
            }
            Screen::Boards => InPart::make(cx.environment.part(Boards)?, || Some(boards::view(cx))).map(Self::Boards),
            Screen::Today => InPart::make(menus?, || Some(today::view(cx))).map(Self::Today),
            Screen::Wardrobe => InPart::make(menus?, || Some(wardrobe::view(cx))).map(Self::Wardrobe),
            Screen::Records | Screen::Album => InPart::make(menus?, || Some(records::view(cx))).map(Self::Records),
            Screen::Replay => InPart::make(menus?, || Some(place.viewer()?.view())).map(Self::Viewer),
            Screen::Privacy => {
                InPart::make(cx.environment.part(Privacy)?, || Some(privacy::view(cx))).map(Self::Privacy)
            }
            Screen::Editor => InPart::make(cx.environment.part(WorkshopEditor)?, || editor::view(cx)).map(Self::Editor),
            Screen::Workshop => InPart::make(shelves?, || workshop::view(cx)).map(Self::Workshop),
            Screen::Made => InPart::make(shelves?, || made::view(cx)).map(Self::Made),
            Screen::Looks | Screen::Comfort | Screen::Keys | Screen::Data => None,
            Screen::Join | Screen::Friends | Screen::Hosting | Screen::Connecting => None,
            #[cfg(not(target_family = "wasm"))]
            Screen::Updates => None,
        }
    }
}
