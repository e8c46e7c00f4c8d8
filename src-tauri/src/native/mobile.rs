//! A phone's habits. Android's Back reaches the page, and is handled there.

use tauri::{Manager, Window, WindowEvent};

use super::store;

pub fn on_event(window: &Window, event: &WindowEvent) {
    let is_suspended = match event {
        WindowEvent::Suspended => true,
        // After a call or Control Centre, iOS reports only the focus.
        WindowEvent::Resumed | WindowEvent::Focused(true) => false,
        _ => return,
    };
    store::set_suspended(window.app_handle(), is_suspended);
}

/// The Ambient category leaves the player's music on, and obeys the silent switch.
#[cfg(target_os = "ios")]
#[expect(unsafe_code, reason = "AVFAudio has no safe binding")]
pub fn mix_with_other_sound() {
    use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};

    // SAFETY: the session is a singleton that any thread may use, and the category is a constant of the framework.
    let outcome = unsafe {
        AVAudioSessionCategoryAmbient.map(|ambient| AVAudioSession::sharedInstance().setCategory_error(ambient))
    };
    if let Some(Err(error)) = outcome {
        tracing::warn!(%error, "the game's sound may stop other apps'");
    }
}
