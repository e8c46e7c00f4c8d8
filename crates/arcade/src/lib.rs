//! The app as a state machine. The page says what the player did and when; [`Arcade::respond`] answers with what to
//! draw and what the shell should do. Nothing here does I/O or reads a clock.
//!
//! Start reading at `arcade.rs`. docs/architecture.md has the layers.

mod action;
mod arcade;
#[cfg(not(target_family = "wasm"))]
mod arrivals;
mod audio;
mod bindings;
mod boards;
pub mod cabinets;
mod challenge;
mod chooser;
mod clock;
mod command;
mod content;
mod context;
mod desk;
mod entries;
mod environment;
mod events;
mod first_mode;
mod guard;
mod http;
mod in_part;
mod input;
mod invitations;
mod jukebox;
mod later_inputs;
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
mod reply;
mod report;
mod rewards;
mod screen;
mod screens;
mod shelving;
mod showcase;
mod stage_tile;
mod stages;
mod table;
mod tally;
mod typed;
#[cfg(not(target_family = "wasm"))]
mod updates;
mod view;
mod viewer;

pub use counters::CrashCode;
pub use {portals, profile};

pub use self::action::Action;
pub use self::arcade::{Arcade, Response};
#[cfg(not(target_family = "wasm"))]
pub use self::arrivals::{Arrival, ArrivalInput, ArrivalTrouble, ArrivalView, FileTrouble, Matter, Stake, Subject};
pub use self::bindings::typescript;
pub use self::boards::{BoardView, BoardsInput, BoardsView, EntryState, KeyOutcome, Removal, Trouble};
pub use self::cabinets::Control;
pub use self::challenge::{Opponent, Rival};
pub use self::clock::BadTime;
pub use self::command::{AdKind, Audio, CloudUpload, PageCommand, PortalCommand, PortalRoom, Prompt, ShellCommand};
pub use self::content::Content;
pub use self::environment::Page;
pub use self::http::{HttpRequest, HttpResponse};
pub use self::in_part::InPart;
pub use self::input::{FileKind, Input, Request, Stamped};
pub use self::notice::{Cause, Notice};
pub use self::online::{Address, Connection, SeatView};
pub use self::play::{ContinueOffer, Ending, Rewards, Suggestion, Verdict};
pub use self::portal::{AdSignal, Flags, PortalEvent};
pub use self::records::{Shelf, credited};
pub use self::reply::{Abridger, Answer, Reply};
pub use self::screen::Screen;
pub use self::screens::choices::{ChoicesInput, ChoicesView};
pub use self::screens::data::DataInput;
pub use self::screens::editor::{EditorInput, EditorView};
pub use self::screens::friends::FriendsInput;
pub use self::screens::home::{HomeInput, HomeView};
pub use self::screens::join::TableInput;
pub use self::screens::made::{MadeKind, MadeView};
pub use self::screens::made_result::{MadeEnding, MadeResult};
pub use self::screens::map::MapView;
pub use self::screens::missions::{MissionsInput, MissionsView};
pub use self::screens::play::PlayView;
pub use self::screens::privacy::PrivacyView;
pub use self::screens::records::{RecordsInput, RecordsView};
pub use self::screens::result::{ResultInput, ResultView};
pub use self::screens::result_buttons::ResultButton;
pub use self::screens::settings::{SettingsInput, SettingsView};
pub use self::screens::today::{DailyView, TodayInput, TodayView};
#[cfg(not(target_family = "wasm"))]
pub use self::screens::updates::{UpdatesInput, UpdatesView};
pub use self::screens::wardrobe::WardrobeView;
pub use self::screens::workshop::{WorkshopInput, WorkshopView};
pub use self::stage_tile::StageTile;
pub use self::table::{Device, DeviceKind, KeyboardHalf, Presence, Refusal, TablePlayer, TableView, Zone};
pub use self::tally::Counting;
pub use self::typed::{Mistake, SCHEME};
#[cfg(not(target_family = "wasm"))]
pub use self::updates::{UpdateFailure, UpdateNews, UpdateState, UpdateStep};
pub use self::view::View;
pub use self::viewer::{Transport, ViewerView};
