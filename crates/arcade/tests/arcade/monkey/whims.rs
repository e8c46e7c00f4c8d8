//! What the monkey does next.

use std::sync::LazyLock;

use arcade::profile::Language;
use games::catch::Land;
use games::world::party::Strength;

use super::*;

/// Every action and every screen is pressed, and these more often.
const ACTIONS: &str = "start start restart resume";
const MENUS: &str = "records map missions join";

static BUTTONS: LazyLock<Vec<Input>> = LazyLock::new(|| {
    let all = |kind: &'static str, again: &'static str| {
        let names = reach::variants(&[kind]).into_iter().chain(again.split(' ').map(String::from));
        names.map(move |name| serde_json::from_value(serde_json::json!({ kind: name })).unwrap())
    };
    let home = [HomeInput::Ghost, HomeInput::Online, HomeInput::FreePlay].map(Input::Home);
    let dailies = Mode::all().filter(|mode| mode.daily.is_some()).map(|mode| TodayInput::Choose(mode.key()).input());
    let strays = [FriendsInput::CreateRoom.input(), FriendsInput::Host.input(), DataInput::Export.input()];
    all("action", ACTIONS).chain(all("go", MENUS)).chain(home).chain(dailies).chain(strays).collect()
});

impl Monkey {
    pub(super) fn input(&mut self) -> Input {
        if let Some(input) = self.app_input() {
            return input;
        }
        if self.visitor.view.choices.is_some() && self.dice.percent(30) {
            let (game, bots) = (ChoicesInput::Game(self.dice.below(20) as u8), self.dice.pick(&Strength::ALL));
            return Input::Choices(self.dice.pick(&[
                ChoicesInput::Open,
                ChoicesInput::Close,
                game,
                ChoicesInput::Bots(bots),
            ]));
        }
        if self.visitor.view.table.is_some() && self.dice.percent(40) {
            return Input::Table(self.table_input());
        }
        if let Some(input) = self.dice.percent(50).then(|| self.own_input()).flatten() {
            return input;
        }
        if let Some(input) = self.dice.percent(85).then(|| self.making_input()).flatten() {
            return input;
        }
        // Left to chance, no run would last a second, and no test would reach its end.
        let patience = if self.making.is_in_workshop { 99 } else { 95 };
        if self.visitor.view.screen == Screen::Playing && self.dice.percent(patience) {
            return Input::Control(self.control());
        }
        match self.dice.below(100) {
            0..4 => self.any_mode(),
            4..8 => Input::Focus(self.dice.percent(70)),
            8..10 => Input::Resize(self.number(3.0)),
            10 => Input::Open(Page {
                query: format!("game={}&seed={}&room={}", self.text(), self.text(), self.text()),
                ticket: self.visitor.view.online.seat.as_ref().and_then(|seat| seat.ticket.clone()),
                server: Some(if self.dice.percent(70) { SERVER.into() } else { self.text() }),
                stats: Some("https://example.org".into()),
                ..Page::default()
            }),
            11 => Input::Loaded,
            12 if self.dice.percent(10) => Input::LoadFailed,
            13 => Input::Settings(SettingsInput::Volume(self.dice.raw() as u8)),
            14 => Input::Settings(SettingsInput::Language(self.dice.pick(&Language::ALL))),
            15 => Input::Settings(SettingsInput::Server(self.text())),
            16 => Input::Friends(FriendsInput::Join(self.text())),
            17 => Input::Clock(self.dice.raw() | self.dice.pick(&[0, 0, 0, u32::MAX])),
            18 => Input::Challenge(self.dice.raw().to_string()),
            19 => Input::Records(self.records_input()),
            20 => Input::Transport(self.transport()),
            21 => Input::Settings(SettingsInput::Counters(self.dice.percent(70))),
            22 => self.shell.greeting().filter(|_| self.dice.percent(20)).unwrap_or_else(|| self.news()),
            27 => Input::Data(DataInput::Import(self.file.clone())),
            28 => {
                let mut comfort = self.visitor.view.comfort.clone();
                comfort.speed = self.dice.pick(&[0, 50, 75, 100, 100, 255]);
                Input::Settings(SettingsInput::Comfort(comfort))
            }
            29..33 => Input::Portal(self.portal_event()),
            33 => Input::PortalPaused(self.dice.percent(20)),
            34..38 => Input::Control(self.control()),
            80..83 => Input::Home(HomeInput::Mode(
                self.visitor.view.game,
                self.dice.pick(&["classic", "rush", "journey", "trek", "roam", "party", ""]).into(),
            )),
            83 => Input::Open(at_query(self.dice.pick(&[
                "?mode=rush",
                "?game=flap&beat=3&seed=9",
                "seed=-",
                "?stage=1",
                "?stage=9",
                "?game=world&room=BCKMP",
            ]))),
            84 => Input::Challenge(self.dice.pick(&["7", "7v9", "v", "🐤 🌱 4", "room=BCKMP"]).into()),
            85..90 => match self.dice.below(7) {
                0 | 1 => Input::Stage(self.dice.below(3)),
                2 => Input::Result(ResultInput::NextStage),
                3 => Input::Result(ResultInput::SlowerTry),
                4 => Input::LandFailed,
                5 => Input::Result(ResultInput::Skip),
                _ => Input::LackingLands(Land::ALL[self.dice.below(6) as usize..].into()),
            },
            90..94 => self.goal_input(),
            94..97 => Input::Boards(self.boards_input()),
            97..100 => self.way_to_the_workshop(),
            _ => BUTTONS[self.dice.below(BUTTONS.len() as u32) as usize].clone(),
        }
    }

    /// Something that only this screen takes. Left to chance, most would never be pressed there.
    fn own_input(&mut self) -> Option<Input> {
        let is_even = self.dice.percent(50);
        Some(match self.visitor.view.screen {
            Screen::Home => match self.dice.below(12) {
                0..3 => self.any_mode(),
                3 | 4 => Input::Go(Screen::Join),
                5 => Input::Go(Screen::Friends),
                6 => Input::Home(HomeInput::Online),
                7 => Input::Friends(FriendsInput::BackToRoom),
                _ => return None,
            },
            Screen::Settings => Input::Go(self.dice.pick(&[
                Screen::Looks,
                Screen::Comfort,
                Screen::Keys,
                Screen::Data,
                Screen::Privacy,
            ])),
            Screen::Data if is_even => Input::Data(DataInput::Export),
            Screen::Data => Input::Data(DataInput::Import(self.file.clone())),
            Screen::Friends if is_even => Input::Go(Screen::Hosting),
            Screen::Friends if self.dice.percent(50) => Input::Friends(FriendsInput::Join(room::code().to_string())),
            Screen::Friends => Input::Friends(FriendsInput::CreateRoom),
            Screen::Hosting => Input::Friends(FriendsInput::Host),
            Screen::Records if self.dice.percent(10) => Input::Go(Screen::Album),
            Screen::Records => Input::Records(self.records_input()),
            Screen::Replay => Input::Transport(self.transport()),
            Screen::Boards => Input::Boards(self.boards_input()),
            Screen::Missions | Screen::Wardrobe if is_even => self.goal_input(),
            Screen::Today if self.dice.percent(30) => Input::Today(TodayInput::Race(self.any(&["today", "race"]))),
            Screen::Map if self.dice.percent(5) => Input::LandFailed,
            Screen::Join | Screen::Map | Screen::Ready if is_even => Input::Action(Action::Start),
            Screen::Over if self.dice.percent(20) => Input::Action(Action::Continue),
            Screen::Over if is_even => Input::Result(self.any(&["result"])),
            _ => return None,
        })
    }

    fn any_mode(&mut self) -> Input {
        let mode = self.dice.pick(&Vec::from_iter(Mode::all()));
        Input::Home(HomeInput::Mode(mode.game, mode.name.into()))
    }

    fn transport(&mut self) -> Transport {
        let seek = Transport::Seek(self.dice.below(20_000));
        self.dice.pick(&[Transport::PlayOrPause, Transport::NextRate, Transport::ToggleGrid, seek])
    }
}
