use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A button that several screens have, or a key that stands for whichever button suits the screen.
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
    /// From a made stage's pause or result, back to its card or to the editor.
    Leave,
    SaveReplay,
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
