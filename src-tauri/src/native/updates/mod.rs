//! Takes the steps towards a newer version that the arcade asks for. The updater plugin reads latest.json, chooses this
//! system's file, verifies it and installs it. The page has no permission to call the plugin.

mod download;
mod install;
#[cfg(target_os = "linux")]
mod packages;
pub mod source;

use std::error::Error;
use std::sync::{Mutex, MutexGuard};

use arcade::{UpdateFailure, UpdateNews, UpdateStep};
use tauri::async_runtime::{JoinHandle, spawn, spawn_blocking};
use tauri::{AppHandle, Manager};
use tauri_plugin_updater::{Update, UpdaterExt};

use self::source::Source;
use super::engine::Engine;
use super::lock::lock;
use super::{http, panics, store, window};

/// What each step leaves for the next.
#[derive(Default)]
struct Progress {
    found: Option<Update>,
    download: Option<JoinHandle<()>>,
    file: Vec<u8>,
    should_restart: bool,
}

/// With no [`Source`], the plugin is not even started.
pub fn set_up(app: &AppHandle) -> tauri::Result<()> {
    app.manage(Mutex::<Progress>::default());
    match Source::read(app) {
        Ok(Some(source)) => {
            app.plugin(tauri_plugin_updater::Builder::new().pubkey(&source.key).build())?;
            app.manage(source);
        }
        Ok(None) => {}
        Err(error) => tracing::warn!(%error, "updates are off, because their settings cannot be read"),
    }
    Ok(())
}

/// Call it after each response.
pub fn follow(app: &AppHandle) {
    let steps = app.state::<Engine>().host().arcade().take_update_steps();
    for step in steps {
        match step {
            UpdateStep::Check => drop(spawn(report(app.clone(), check(app.clone())))),
            UpdateStep::Download => progress(app).download = Some(spawn(report(app.clone(), download(app.clone())))),
            UpdateStep::Stop => progress(app).download.take().iter().for_each(JoinHandle::abort),
            UpdateStep::Install => drop(spawn(report(app.clone(), install(app.clone())))),
            UpdateStep::Restart => {
                progress(app).should_restart = true;
                app.exit(0);
            }
        }
    }
}

/// Call it as the app exits, once all is on disk.
pub fn on_exit(app: &AppHandle) {
    #[cfg(target_os = "linux")]
    install::finish_rewriting();
    if progress(app).should_restart {
        install::start_again(app);
    }
}

fn progress(app: &AppHandle) -> MutexGuard<'_, Progress> {
    lock(app.state::<Mutex<Progress>>().inner())
}

async fn report(app: AppHandle, step: impl Future<Output = Result<UpdateNews, UpdateFailure>>) {
    tell(&app, step.await.unwrap_or_else(UpdateNews::Failed));
}

fn tell(app: &AppHandle, news: UpdateNews) {
    let engine = app.state::<Engine>();
    panics::guard(|| engine.host().arcade().hear_of_update(news));
    engine.wake_page();
}

async fn check(app: AppHandle) -> Result<UpdateNews, UpdateFailure> {
    let found = find_newer(&app).await.inspect_err(|error| tracing::info!(?error, "the check for updates failed"));
    let found = found.or(Err(UpdateFailure::Unanswered))?;
    let news = found.as_ref().map_or(UpdateNews::NoneNewer, |update| UpdateNews::Found(update.version.clone()));
    progress(&app).found = found;
    Ok(news)
}

/// An update that is made this way accepts only a file that was signed as the version which it announces.
async fn find_newer(app: &AppHandle) -> Result<Option<Update>, Box<dyn Error + Send + Sync>> {
    let address = &app.state::<Source>().inner().address;
    let manifest = download::fetch(address, download::MANIFEST, drop).await?.ok_or("latest.json is too large")?;
    let closing = app.clone();
    // Only on Windows, where the plugin ends the process as soon as the installer has started.
    let updater = app.updater_builder().on_before_exit(move || {
        store::close(&closing);
        window::remember(&closing);
        http::finish_posting();
    });
    match updater.endpoints(vec![address.clone()])?.build()?.restore_update(serde_json::from_slice(&manifest)?) {
        // A release may lack a system whose build failed.
        Err(tauri_plugin_updater::Error::TargetsNotFound(_)) => Ok(None),
        found => Ok(found?),
    }
}

async fn download(app: AppHandle) -> Result<UpdateNews, UpdateFailure> {
    let update = progress(&app).found.clone().ok_or(UpdateFailure::Cut)?;
    let on_progress = |percent| tell(&app, UpdateNews::Progress(percent));
    let file = download::fetch(&update.download_url, download::PACKAGE, on_progress).await;
    let file = file.inspect_err(|error| tracing::warn!(?error, "the update's download failed"));
    let file = file.or(Err(UpdateFailure::Cut))?.ok_or(UpdateFailure::Untrusted)?;
    let verdict = update.verify(&file).inspect_err(|error| tracing::warn!(%error, "the update's signature is bad"));
    verdict.or(Err(UpdateFailure::Untrusted))?;
    progress(&app).file = file;
    Ok(UpdateNews::Downloaded)
}

async fn install(app: AppHandle) -> Result<UpdateNews, UpdateFailure> {
    let update = progress(&app).found.clone().ok_or(UpdateFailure::NotInstalled)?;
    let file = progress(&app).file.clone();
    let installing = spawn_blocking(move || {
        store::flush(&app);
        install::install(&update, &file)
    });
    installing.await.unwrap_or(Err(UpdateFailure::NotInstalled)).map(|()| UpdateNews::Installed)
}
