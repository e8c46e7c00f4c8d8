//! The app as a state machine. The page says what the player did and when; [`Arcade::respond`] answers with what to
//! draw and what the shell should do. Nothing here does I/O or reads a clock.

mod arcade;
mod bindings;
pub mod cabinets;
pub mod calendar;
mod challenge;
mod clock;
mod environment;
mod goals;
mod http;
mod input;
mod jukebox;
mod launcher;
mod leaders;
mod navigator;
pub mod online;
mod outbox;
mod pause;
mod play;
pub mod portal;
mod records;
mod released;
mod report;
mod stages;
mod typed;
mod view;
mod viewer;

pub use crate::goals::{
    CalendarDay, CalendarView, GoalInput, GoalsView, ItemView, MissionView, Rewards, Suggestion, Tomorrow,
};
pub use arcade::{Arcade, Response};
pub use bindings::typescript;
pub use challenge::{ChallengeView, Rival};
pub use clock::BadTime;
pub use http::{HttpRequest, HttpResponse};
pub use input::{Action, Control, FileKind, Input, Page, Request, Stamped};
pub use leaders::{BoardView, EntryState, LeadersInput, LeadersView, Removal, Trouble};
pub use outbox::{Activity, Audio, ShellCommand};
pub use play::Verdict;
pub use profile;
pub use records::Shelf;
#[allow(deprecated, reason = "these keep their released paths")]
pub use released::{Cue, Effect, Frame, json, replay};
pub use stages::{StageInput, StageMark, StagesView};
pub use typed::Mistake;
pub use view::{Cause, ContinueOffer, Menu, Notice, RunResult, Screen, Shown, View};
pub use viewer::{ReplayView, Transport, ViewerView};
