//! The app as a state machine. The page says what the player did and when; [`Arcade::respond`] answers with what to
//! draw and what the shell should do. Nothing here does I/O or reads a clock.
//!
//! Start reading at `arcade.rs`. docs/architecture.md has the layers.

mod action;
mod arcade;
mod audio;
mod bindings;
mod boards;
pub mod cabinets;
mod challenge;
mod clock;
mod command;
mod content;
mod context;
mod entries;
mod environment;
mod events;
mod http;
mod input;
mod invitations;
mod jukebox;
mod launcher;
mod links;
mod moves;
mod navigation;
mod notice;
mod online;
mod outbox;
mod pause;
mod place;
mod play;
mod portal;
mod presses;
mod records;
mod report;
mod rewards;
mod screen;
mod screens;
mod stages;
mod typed;
mod view;
mod viewer;

pub use profile;

pub use self::action::Action;
pub use self::arcade::{Arcade, Response};
pub use self::bindings::typescript;
pub use self::boards::{BoardView, BoardsInput, BoardsView, EntryState, KeyOutcome, Removal, Trouble};
pub use self::cabinets::Control;
pub use self::challenge::{Opponent, Rival};
pub use self::clock::BadTime;
pub use self::command::{AdKind, Audio, CloudUpload, PageCommand, Prompt, ShellCommand};
pub use self::content::Content;
pub use self::environment::Page;
pub use self::http::{HttpRequest, HttpResponse};
pub use self::input::{FileKind, Input, Request, Stamped};
pub use self::notice::{Cause, Notice};
pub use self::online::{Address, Connection, SeatView};
pub use self::play::{ContinueOffer, Ending, Rewards, Suggestion, Verdict};
pub use self::portal::{AdSignal, Flags, PortalEvent};
pub use self::records::{Shelf, credited};
pub use self::screen::Screen;
pub use self::screens::data::DataInput;
pub use self::screens::friends::FriendsInput;
pub use self::screens::home::{HomeInput, HomeView};
pub use self::screens::map::MapView;
pub use self::screens::missions::{MissionsInput, MissionsView};
pub use self::screens::play::PlayView;
pub use self::screens::records::{RecordsInput, RecordsView};
pub use self::screens::result::{ResultInput, ResultView};
pub use self::screens::settings::{SettingsInput, SettingsView};
pub use self::screens::today::{DailyView, TodayInput, TodayView};
pub use self::screens::wardrobe::WardrobeView;
pub use self::typed::Mistake;
pub use self::view::{Reply, View};
pub use self::viewer::{Transport, ViewerView};
