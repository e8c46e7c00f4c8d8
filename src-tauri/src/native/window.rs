//! A desktop window's habits.

use std::time::Duration;

use tauri::plugin::TauriPlugin;
use tauri::window::Color;
use tauri::{AppHandle, LogicalSize, Manager, PhysicalPosition, PhysicalSize, WebviewWindow, Window, WindowEvent, Wry};
use tauri_plugin_window_state::{AppHandleExt, StateFlags};

/// `--zenith` at night, in ui/base/art/theme.css. The day's is the window's `backgroundColor`.
const NIGHT_SKY: Color = Color(0x10, 0x0f, 0x3a, 0xff);
/// A page that has not drawn by now has failed, and the player should see that.
const PATIENCE: Duration = Duration::from_secs(5);
/// This much of the top of a window is enough to drag it by.
const GRIP: (i32, i32) = (100, 16);
const REMEMBERED: StateFlags = StateFlags::SIZE.union(StateFlags::POSITION).union(StateFlags::MAXIMIZED);

/// The app has this as state once its window has been revealed.
struct Shown;

pub fn memory() -> TauriPlugin<Wry> {
    tauri_plugin_window_state::Builder::new().with_state_flags(REMEMBERED).build()
}

/// For an exit that the plugin does not hear of.
pub fn remember(app: &AppHandle) {
    app.save_window_state(REMEMBERED).ok();
}

/// The window starts hidden, and the page asks for it once it knows the colour of the sky.
#[tauri::command]
pub fn reveal(window: WebviewWindow, night: bool) -> tauri::Result<()> {
    if night {
        window.set_background_color(Some(NIGHT_SKY))?;
    }
    show_once(&window)
}

pub fn reveal_eventually(app: &AppHandle) {
    let app = app.clone();
    tauri::async_runtime::spawn(async move {
        tokio::time::sleep(PATIENCE).await;
        app.webview_windows().values().try_for_each(show_once).ok();
    });
}

/// Only once, so that a window which the player has since hidden stays hidden.
fn show_once(window: &WebviewWindow) -> tauri::Result<()> {
    if window.manage(Shown) { window.show() } else { Ok(()) }
}

/// Brings it to the front, unless it has yet to be revealed.
pub fn raise(app: &AppHandle) {
    for window in app.webview_windows().values().filter(|_| app.try_state::<Shown>().is_some()) {
        if let Err(error) = window.unminimize().and(window.show()).and(window.set_focus()) {
            tracing::warn!(%error, "the window could not be raised");
        }
    }
}

#[tauri::command]
pub fn toggle_full_screen(window: Window) -> tauri::Result<()> {
    window.set_fullscreen(!window.is_fullscreen()?)
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    let WindowEvent::Focused(true) = event else { return };
    super::store::refresh(window.app_handle());
    if let Err(error) = keep_on_screen(window) {
        tracing::warn!(%error, "the window could not be placed");
    }
}

/// The window-state plugin restores any size, and takes one visible corner for a visible window.
fn keep_on_screen(window: &Window) -> tauri::Result<()> {
    let monitors = window.available_monitors()?;
    let areas: Vec<_> = monitors.iter().map(|monitor| Area::new(*monitor.position(), *monitor.size())).collect();
    let is_managed = window.is_maximized()? || window.is_minimized()? || window.is_fullscreen()?;
    if is_managed || Area::new(window.outer_position()?, window.inner_size()?).is_usable_on(&areas) {
        return Ok(());
    }
    let Some(monitor) = window.primary_monitor()?.or(monitors.into_iter().next()) else { return Ok(()) };
    let Some(first) = window.config().app.windows.first() else { return Ok(()) };
    let wanted: PhysicalSize<u32> = LogicalSize::new(first.width, first.height).to_physical(monitor.scale_factor());
    let (corner, room) = (monitor.work_area().position, monitor.work_area().size);
    let size = PhysicalSize::new(wanted.width.min(room.width * 9 / 10), wanted.height.min(room.height * 9 / 10));
    let margin = |room: u32, size: u32| (room - size) as i32 / 2;
    let (x, y) = (corner.x + margin(room.width, size.width), corner.y + margin(room.height, size.height));
    window.set_size(size)?;
    window.set_position(PhysicalPosition::new(x, y))
}

#[derive(Clone, Copy)]
struct Area {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Area {
    fn new(PhysicalPosition { x, y }: PhysicalPosition<i32>, size: PhysicalSize<u32>) -> Self {
        let (right, bottom) = (x.saturating_add_unsigned(size.width), y.saturating_add_unsigned(size.height));
        Self { left: x, top: y, right, bottom }
    }

    /// Whether its title bar is within reach, and the monitors have room for it. One that was left in full screen has
    /// no room for a title bar.
    fn is_usable_on(self, monitors: &[Self]) -> bool {
        let has_grip = monitors.iter().any(|monitor| {
            self.right.min(monitor.right).saturating_sub(self.left.max(monitor.left)) >= GRIP.0
                && (monitor.top - GRIP.1..=monitor.bottom - GRIP.1).contains(&self.top)
        });
        let union = monitors.iter().copied().reduce(|a, b| Self {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        });
        has_grip && union.is_some_and(|all| self.width() <= all.width() && self.height() < all.height())
    }

    fn width(self) -> u32 {
        self.right.abs_diff(self.left)
    }

    fn height(self) -> u32 {
        self.bottom.abs_diff(self.top)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(x: i32, y: i32, width: u32, height: u32) -> Area {
        Area::new(PhysicalPosition::new(x, y), PhysicalSize::new(width, height))
    }

    #[test]
    fn a_window_is_left_alone_while_it_can_be_reached_and_fits() {
        let both = [area(0, 0, 1400, 900), area(-3840, -600, 3840, 2160)];
        for (name, window, is_usable_on_both, is_usable_on_the_first) in [
            ("in the middle", area(200, 100, 1024, 720), true, true),
            ("pushed mostly aside", area(1250, 700, 1024, 720), true, true),
            ("snapped, with Windows' unseen border", area(-7, -7, 700, 860), true, true),
            ("across both", area(-1000, 100, 2000, 700), true, false),
            ("on the second", area(-3000, -300, 1024, 720), true, false),
            ("with a corner on the first", area(-1000, -500, 1024, 720), true, false),
            ("left in full screen", area(0, 0, 1400, 900), true, false),
            ("nonsense", area(i32::MIN, i32::MAX, u32::MAX, u32::MAX), false, false),
        ] {
            let usable = (window.is_usable_on(&both), window.is_usable_on(&both[..1]));
            assert_eq!(usable, (is_usable_on_both, is_usable_on_the_first), "{name}");
        }
    }
}
