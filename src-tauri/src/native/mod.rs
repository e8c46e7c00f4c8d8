//! The Tauri app: commands own the state, cpal plays the sound, and the store plugin writes the profile.

#[cfg(desktop)]
mod adapters;
#[cfg(target_os = "linux")]
mod app_image;
mod arrivals;
mod commands;
mod engine;
mod files;
#[cfg(desktop)]
mod hosting;
mod http;
#[cfg(any(target_os = "android", test))]
mod local_network;
mod lock;
#[cfg(mobile)]
mod mobile;
mod network;
mod panics;
mod replays;
mod saver;
mod speaker;
mod store;
#[cfg(desktop)]
mod updates;
#[cfg(target_os = "linux")]
mod webkit;
#[cfg(desktop)]
mod window;

use tauri::{App, RunEvent};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(target_os = "linux")]
    webkit::tune();
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    let builder = arrivals::listen(tauri::Builder::default())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(tauri::generate_handler![
            commands::attach,
            commands::update,
            commands::give_file,
            commands::count_crash,
            #[cfg(desktop)]
            window::reveal,
            #[cfg(desktop)]
            window::toggle_full_screen,
        ])
        .setup(|app| Ok(set_up(app)?));
    #[cfg(desktop)]
    let builder = builder.plugin(window::memory()).on_window_event(window::on_event);
    #[cfg(mobile)]
    let builder = builder.on_window_event(mobile::on_event);
    #[cfg(target_os = "android")]
    let builder = builder.plugin(local_network::plugin());

    match builder.build(tauri::generate_context!()) {
        Ok(app) => app.run(|app, event| {
            arrivals::on_event(app, &event);
            if let RunEvent::Exit = event {
                store::close(app);
                http::finish_posting();
                #[cfg(desktop)]
                updates::on_exit(app);
                #[cfg(target_os = "linux")]
                exit_without_handlers();
            }
        }),
        Err(error) => {
            tracing::error!(%error, "the app could not start");
            std::process::exit(1);
        }
    }
}

/// `exit` would run the destructors of Xlib, Mesa, ALSA and WebKit while their threads, which nothing can join, still
/// use what those free. Call this only once all is on disk; plugins have heard of the exit before the app does.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library has no exit that skips the handlers")]
fn exit_without_handlers() {
    // SAFETY: it has no preconditions.
    unsafe { libc::_exit(0) }
}

fn set_up(app: &App) -> tauri::Result<()> {
    #[cfg(desktop)]
    window::reveal_eventually(app.handle());
    #[cfg(target_os = "ios")]
    mobile::mix_with_other_sound();
    #[cfg(desktop)]
    updates::set_up(app.handle())?;
    store::open(app.handle())?;
    #[cfg(desktop)]
    arrivals::take_own_arguments(app.handle());
    #[cfg(target_os = "linux")]
    app_image::register(app.handle());
    let app = app.handle().clone();
    panics::watch(move || store::salvage(&app));
    Ok(())
}
