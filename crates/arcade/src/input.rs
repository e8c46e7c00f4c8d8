use games::world::roam::{Face, Motif};
use profile::{Comfort, Language};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cabinets::GameId;
use crate::cabinets::catch::ReticleInput;
use crate::cabinets::world::Steering;
use crate::calendar::Moment;
use crate::portal::PortalEvent;
use crate::{GoalInput, LeadersInput, Shelf, StageInput, Transport};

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
    /// The page has loaded, or reloaded.
    Open(Page),
    Action(Action),
    Control(Control),
    /// Go to this game's home.
    Choose(GameId),
    /// The chosen mode's page code has arrived.
    Loaded,
    /// The page code for what is on screen could not be fetched.
    LoadFailed,
    Focus(bool),
    /// The room available for play: its width over its height.
    Resize(f64),
    /// In percent.
    Volume(u8),
    Language(Language),
    /// The room server to use, as typed in the settings.
    Server(String),
    /// A room's code, or an invitation.
    Join(String),
    Comfort(Comfort),
    /// The date and time. The page sends it again whenever its own clock has come adrift from it.
    Clock(Moment),
    /// Plays an ordinary run on this seed.
    Seed(u32),
    Watch(Shelf),
    Transport(Transport),
    /// A file that the player chose. The page hands its bytes to the shell, which makes this input of them.
    OpenReplay(Vec<u8>),
    Import(Vec<u8>),
    Portal(PortalEvent),
    /// Choose this mode of the game whose home is showing, and remember it.
    Mode(String),
    /// The URL's whole query. It follows `Open`, chooses the `mode` and the `stage`, and makes a challenge of the `seed`
    /// and `beat`.
    Link(String),
    /// A friend's seed, link or whole shared result, as typed or pasted.
    Challenge(String),
    /// Drops the challenge that the home screen is offering.
    FreePlay,
    /// Minutes east of UTC. The page sends it again whenever it changes.
    TimeZone(i16),
    /// The player chose a file that is over the limit, and the page has not read it.
    FileTooLarge,
    /// The [`crate::online::SeatView::ticket`] that the page held before it was reloaded. It follows `Open`.
    Ticket(String),
    Stage(StageInput),
    Goals(GoalInput),
    Leaders(LeadersInput),
}

/// What the player chose a file as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FileKind {
    Replay,
    Profile,
}

impl FileKind {
    pub fn input(self, bytes: Vec<u8>) -> Input {
        match self {
            Self::Replay => Input::OpenReplay(bytes),
            Self::Profile => Input::Import(bytes),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    /// The URL's `game` parameter, as written.
    pub game: Option<String>,
    /// The URL's `seed` parameter, as written.
    pub seed: Option<String>,
    /// The URL's `room` parameter, as written.
    pub room: Option<String>,
    /// The URL of the room server that the page names.
    pub server: Option<String>,
    pub locale: String,
    pub prefers_dark: bool,
}

/// A button, or a key that stands for whichever button suits the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Start,
    Pause,
    Resume,
    Restart,
    Continue,
    /// Ends a game of World, and shows its result.
    Finish,
    Home,
    Settings,
    Looks,
    Comfort,
    Keys,
    Data,
    Export,
    Records,
    Album,
    Daily,
    /// Races the best run.
    Ghost,
    SaveReplay,
    Leaders,
    /// Joins a public room.
    Online,
    Friends,
    CreateRoom,
    Host,
    /// To hosting.
    Agree,
    Sound,
    Night,
    /// Closes the notice.
    Dismiss,
    /// Enter or Space.
    Confirm,
    /// P.
    TogglePause,
    /// Esc.
    Back,
    /// Android's or the browser's Back. It pauses and then goes home, where Esc would resume.
    SystemBack,
}

/// Something done to the game itself.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    /// A finger or the mouse came down, in the game's own units.
    Tap {
        x: f64,
        y: f64,
    },
    /// A press whose place does not matter.
    Primary,
    Steer(Steering),
    Face(Face),
    /// Stamps here, and along the way until it is put down.
    Brush(Option<Motif>),
    /// A finger or the mouse moved while it was down, in the game's own units.
    Slide {
        from: [f64; 2],
        to: [f64; 2],
    },
    /// Keys or a gamepad in Catch. `None` puts the reticle away.
    Reticle(Option<ReticleInput>),
}
