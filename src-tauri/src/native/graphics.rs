//! WebKitGTK composites with OpenGL even where the processor has to emulate it, as in a virtual machine. Drawing
//! directly is then two or three times as fast.

use std::path::Path;

const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
/// Any open driver's, NVIDIA's and WSL's.
const GRAPHICS_CARDS: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// The player's own setting is left alone. Call this before any thread starts.
#[expect(unsafe_code, reason = "WebKit is told through the environment")]
pub fn draw_directly_without_a_card() {
    if std::env::var_os(SWITCH).is_none() && !GRAPHICS_CARDS.iter().any(|device| Path::new(device).exists()) {
        // SAFETY: there is no other thread to read the environment yet.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
