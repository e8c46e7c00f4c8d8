//! Pressing any button, and reading the screen that is showing.

use std::collections::BTreeMap;

use super::*;

pub trait Button {
    fn input(self) -> Input;
}

macro_rules! buttons {
    ($($kind:ty => $wrap:expr),*) => {$(
        impl Button for $kind {
            fn input(self) -> Input {
                $wrap(self)
            }
        }
    )*};
}

buttons!(
    Input => std::convert::identity, Action => Input::Action, Screen => Input::Go, HomeInput => Input::Home,
    DataInput => Input::Data, FriendsInput => Input::Friends, MissionsInput => Input::Missions,
    ResultInput => Input::Result, TableInput => Input::Table, TodayInput => Input::Today,
    WorkshopInput => Input::Workshop, EditorInput => Input::Editor, ArrivalInput => Input::Arrival
);

macro_rules! contents {
    ($($name:ident: $variant:ident($view:ty)),*) => {
        impl Visitor {$(
            #[track_caller]
            pub fn $name(&self) -> &$view {
                let Content::$variant(view) = &self.view.content else { panic!("{:?} is showing", self.view.screen) };
                view
            }
        )*}
    };
}

contents!(
    home: Home(HomeView), map: Map(MapView), today: Today(TodayView), boards: Boards(BoardsView),
    missions: Missions(MissionsView), wardrobe: Wardrobe(WardrobeView), records: Records(RecordsView),
    settings: Settings(SettingsView), viewer: Viewer(ViewerView), play: Play(PlayView), result: Result(ResultView),
    workshop: Workshop(WorkshopView), made: Made(MadeView), editor: Editor(EditorView)
);

impl Visitor {
    /// As the page does, it asks for one that an edit has left out.
    pub fn sheet(&mut self) -> &::workshop::editor::Sheet {
        if self.editor().sheet.is_none() {
            self.send(Input::Editor(EditorInput::CatchUp));
        }
        self.editor().sheet.as_ref().unwrap()
    }

    pub fn choose(&mut self, game: GameId, mode: &str) {
        self.press(HomeInput::Mode(game, mode.into()));
    }

    /// Goes home, and opens that screen from there.
    #[track_caller]
    pub fn visit(&mut self, screen: Screen) -> &mut Self {
        for _ in 0..self.view.depth {
            self.press(Action::SystemBack);
        }
        assert_eq!(self.press(screen), screen);
        self
    }

    /// Reads that screen, and then goes home.
    pub fn glance<T>(&mut self, screen: Screen, read: impl FnOnce(&Self) -> T) -> T {
        let seen = read(self.visit(screen));
        self.press(Action::Home);
        seen
    }

    /// The one that is chosen on Today.
    #[track_caller]
    pub fn daily(&self) -> &DailyView {
        self.today().dailies.iter().find(|it| (it.game, it.mode) == (self.view.game, self.view.mode)).unwrap()
    }

    pub fn is_over(&self) -> bool {
        self.view.screen == Screen::Over
    }

    #[track_caller]
    pub fn ending(&self) -> Ending {
        self.result().ending.clone()
    }

    pub fn rival(&self) -> Option<Rival> {
        if self.is_over() { self.ending().rival } else { self.play().rival }
    }

    pub fn notice(&self) -> Option<Notice> {
        self.view.notice.as_ref()?.what
    }

    pub fn cause(&self) -> Option<Cause> {
        self.view.notice.as_ref()?.cause.clone()
    }

    pub fn volume(&self) -> u8 {
        self.audio().volume
    }

    /// The player's lifetime counts in the chosen game.
    pub fn counts(&self) -> BTreeMap<String, u64> {
        self.arcade.profile().lifetime(self.view.game).iter().map(|(name, &count)| (name.clone(), count)).collect()
    }

    /// To a portal's boards, so far.
    pub fn submitted(&self) -> Vec<(&str, u64)> {
        let mut scores = Vec::new();
        for command in self.portal_commands() {
            if let PortalCommand::SubmitScore { board, score } = command {
                scores.push((board.as_str(), *score));
            }
        }
        scores
    }
}

pub fn at_query(query: &str) -> Page {
    Page { query: query.into(), ..Page::default() }
}
