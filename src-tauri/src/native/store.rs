//! The app's data folder as a whole: what is read from it at the start, and written before the app stops.

use host::{FileStore, Host, Keeper};
use profile::{OpenRun, Profile};
use tauri::{AppHandle, Manager};

use super::engine::{Engine, NativeHost};
use super::files::Files;
use super::panics;
use super::replays::{self, Replays};
use super::saver::Saver;

pub struct Store<'a>(pub &'a AppHandle);

impl FileStore for Store<'_> {
    fn save(&mut self, profile: Profile) {
        self.0.state::<Saver>().queue(profile);
    }

    fn save_run(&mut self, run: OpenRun) {
        self.0.state::<Saver>().queue_run(run);
    }

    fn keep(&mut self, name: &str, replay: Vec<u8>) {
        self.0.state::<Replays>().keep(name, replay);
    }

    fn offer(&mut self, name: &str, file: Vec<u8>) {
        replays::offer(self.0, name, file);
    }
}

/// Starts the [`Engine`] on what the folder holds.
pub fn open(app: &AppHandle) -> tauri::Result<()> {
    app.manage(Replays::new(app)?);
    let (keeper, host) = read(app)?;
    app.manage(Engine::new(host));
    app.manage(Saver::spawn(keeper, app.clone()));
    Ok(())
}

/// Starts it afresh, as if the app had been killed and opened again.
pub fn reopen_after_a_panic(app: &AppHandle) -> tauri::Result<()> {
    if panics::place().is_none() {
        return Ok(());
    }
    salvage(app);
    let (keeper, host) = read(app)?;
    app.state::<Saver>().replace_keeper(keeper);
    *app.state::<Engine>().host() = host;
    panics::forget();
    Ok(())
}

fn read(app: &AppHandle) -> tauri::Result<(Keeper<Files>, NativeHost)> {
    let (mut keeper, profile) = Keeper::open(Files::new(app)?);
    let mut host = Host::new(profile, rand::random());
    host.arcade().run_as_app();
    #[cfg(desktop)]
    if let Some(source) = app.try_state::<super::updates::source::Source>() {
        host.arcade().allow_updates(source.address.as_str());
    }
    host.hear(keeper.take_events());
    host.arcade().count_as(keeper.borrow_writer());
    host.arcade().set_left_runs(keeper.left_runs());
    app.state::<Replays>().stored().for_each(|(name, replay)| host.arcade().shelve(&name, &replay));
    Ok((keeper, host))
}

/// Takes in what another copy of the app has saved.
#[cfg(desktop)]
pub fn refresh(app: &AppHandle) {
    let Some(saver) = app.try_state::<Saver>() else { return };
    saver.queue_refresh();
    let app = app.clone();
    tauri::async_runtime::spawn_blocking(move || {
        app.state::<Replays>()
            .stored()
            .for_each(|(name, replay)| app.state::<Engine>().host().arcade().shelve(&name, &replay));
    });
}

/// Returns once everything is on disk. A run in progress counts as finished.
pub fn close(app: &AppHandle) {
    match panics::guard(|| app.state::<Engine>().host().wind_up(&mut Store(app))) {
        Some(()) => put_away(app),
        None => salvage(app),
    }
}

/// Returns once all that is queued is on disk. Unlike [`close`], it leaves any run going.
#[cfg(desktop)]
pub fn flush(app: &AppHandle) {
    app.state::<Saver>().flush();
    app.state::<Replays>().flush();
}

/// After a panic. Returns once whatever could be saved is on disk, and has the page find out.
pub fn salvage(app: &AppHandle) {
    let (engine, place) = (app.state::<Engine>(), panics::place().unwrap_or_default());
    panics::attempt(|| engine.host().salvage(place, &mut Store(app)));
    panics::attempt(|| put_away(app));
    engine.wake_page();
}

/// A suspended app may be ended without a word, so this too returns once everything is on disk.
#[cfg(mobile)]
pub fn set_suspended(app: &AppHandle, is_suspended: bool) {
    let Some(engine) = app.try_state::<Engine>() else { return };
    panics::guard(|| engine.host().set_suspended(is_suspended, &mut Store(app)));
    let has_writer = engine.host().arcade().writer().is_some();
    if is_suspended {
        put_away(app);
    } else if !has_writer && let Some(idle) = app.state::<Saver>().borrow_writer() {
        engine.host().arcade().count_as(Some(idle));
    }
    engine.wake_page();
}

fn put_away(app: &AppHandle) {
    let engine = app.state::<Engine>();
    let mut host = engine.host();
    let arcade = host.arcade();
    if app.state::<Saver>().put_away(arcade.profile(), arcade.writer()) {
        arcade.count_as(None);
    }
    drop(host);
    app.state::<Replays>().flush();
}
