//! The settings that WebKitGTK takes only from the environment.

use std::path::Path;

/// Any open driver's, NVIDIA's and WSL's.
const GRAPHICS_CARDS: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// Call this before any thread starts.
pub fn tune() {
    // With memory to spare, JavaScriptCore collects only new objects, 32 MB at a time, and World's older garbage piles up
    // for minutes. The page's heap is small enough to collect whole. (Its "mini" mode does too, but starts more slowly.)
    set_default("JSC_useGenerationalGC", "0");
    set_default("JSC_largeHeapSize", "8000000");
    // WebKit composites with OpenGL even where the processor has to emulate that, as in a virtual machine. Drawing
    // directly is then two or three times as fast.
    if !GRAPHICS_CARDS.iter().any(|device| Path::new(device).exists()) {
        set_default("WEBKIT_DISABLE_DMABUF_RENDERER", "1");
    }
}

/// The player's own setting is left alone.
#[expect(unsafe_code, reason = "WebKit is told through the environment")]
fn set_default(name: &str, value: &str) {
    if std::env::var_os(name).is_none() {
        // SAFETY: there is no other thread to read the environment yet.
        unsafe { std::env::set_var(name, value) };
    }
}
