//! All that the page can tell the arcade.

use games::catch::Land;
use profile::Moment;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::action::Action;
use crate::boards::BoardsInput;
use crate::cabinets::Control;
use crate::environment::Page;
use crate::later_inputs;
use crate::portal::PortalEvent;
use crate::screen::Screen;
use crate::screens::choices::ChoicesInput;
use crate::screens::data::DataInput;
use crate::screens::editor::EditorInput;
use crate::screens::friends::FriendsInput;
use crate::screens::home::HomeInput;
use crate::screens::join::TableInput;
use crate::screens::missions::MissionsInput;
use crate::screens::records::RecordsInput;
use crate::screens::result::ResultInput;
use crate::screens::settings::SettingsInput;
use crate::screens::today::TodayInput;
use crate::screens::workshop::WorkshopInput;
use crate::viewer::Transport;

/// One call from the page. Times are its `performance.now()`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Request {
    pub now: f64,
    pub inputs: Vec<Stamped>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Stamped {
    pub at: f64,
    pub input: Input,
}

/// An input that makes no sense on the current screen is ignored.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    // What has happened to the page.
    /// It has loaded, or reloaded.
    Open(Page),
    /// Some code that it needed has arrived.
    Loaded,
    /// The code for what is on screen could not be fetched.
    LoadFailed,
    /// The lands whose art it has yet to fetch. A stage in one of them waits on the map until that has come.
    LackingLands(Vec<Land>),
    /// The art of the stage whose card is open could not be fetched.
    LandFailed,
    Focus(bool),
    /// The system has changed between light and dark.
    PrefersDark(bool),
    /// The room available for play: its width over its height.
    Resize(f64),
    /// The date and time. The page sends it again whenever its own clock has come adrift from it.
    Clock(Moment),
    /// Minutes east of UTC. The page sends it again whenever it changes.
    TimeZone(i16),
    /// The player chose a file that is over the limit, and the page has not read it.
    FileTooLarge,
    /// The browser has not agreed to keep what the game stores.
    StorageMayBeCleared,
    /// How many milliseconds some frames of the latest run took.
    FrameTimes(Vec<u32>),
    /// The portal holds the game, or lets it go. Unlike its other events, this needs no code that may be yet to come.
    PortalPaused(bool),
    Portal(#[serde(deserialize_with = "later_inputs::read_in_portal")] PortalEvent),

    // What the player can do on many screens.
    Action(Action),
    /// Opens this screen, if there is a button for it on the present one.
    Go(Screen),
    /// It names nobody, so it does nothing in a match.
    Control(Control),
    Table(#[serde(deserialize_with = "later_inputs::read_in_together")] TableInput),
    Choices(#[serde(deserialize_with = "later_inputs::read_in_party")] ChoicesInput),
    Settings(#[serde(deserialize_with = "later_inputs::read")] SettingsInput),
    /// In the app, on the card about a link or a file.
    #[cfg(not(target_family = "wasm"))]
    Arrival(crate::arrivals::ArrivalInput),

    // What belongs to one screen.
    Home(HomeInput),
    /// On the map: opens this stage's card.
    Stage(u32),
    Today(#[serde(deserialize_with = "later_inputs::read")] TodayInput),
    /// On Today: a friend's seed, link or whole shared result, as typed or pasted.
    Challenge(String),
    Boards(#[serde(deserialize_with = "later_inputs::read")] BoardsInput),
    Missions(#[serde(deserialize_with = "later_inputs::read")] MissionsInput),
    /// In the wardrobe, and on a result that gives it: puts on the item with this id.
    Wear(String),
    Records(#[serde(deserialize_with = "later_inputs::read")] RecordsInput),
    Transport(#[serde(deserialize_with = "later_inputs::read")] Transport),
    Data(#[serde(deserialize_with = "later_inputs::read")] DataInput),
    Workshop(#[serde(deserialize_with = "later_inputs::read")] WorkshopInput),
    Editor(#[serde(deserialize_with = "later_inputs::read_in_editor")] EditorInput),
    Friends(#[serde(deserialize_with = "later_inputs::read")] FriendsInput),
    Result(#[serde(deserialize_with = "later_inputs::read")] ResultInput),
    #[cfg(not(target_family = "wasm"))]
    Updates(crate::screens::updates::UpdatesInput),
}

/// What the player chose a file as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FileKind {
    Replay,
    Profile,
}

impl FileKind {
    /// The page hands a file's bytes to the shell, which makes this input of them.
    pub fn input(self, bytes: Vec<u8>) -> Input {
        match self {
            Self::Replay => Input::Records(RecordsInput::Open(bytes)),
            Self::Profile => Input::Data(DataInput::Import(bytes)),
        }
    }
}
