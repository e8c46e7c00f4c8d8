//! Links and files from the system. On Windows and Linux each starts a process, which hands it to the one that is running.

#[cfg(desktop)]
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Mutex;

use arcade::{Arrival, FileTrouble};
use tauri::{AppHandle, Builder, Env, Manager, RunEvent, Url, Wry};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::engine::Engine;
use super::lock::lock;
use super::panics;

/// Of those that come together, no more are looked at.
const MOST_AT_ONCE: usize = 16;

/// The latest, until the page's next update. It may come before there is a page, or even an engine.
#[derive(Default)]
struct Inbox(Mutex<Option<Arrival>>);

/// Call this before adding any other plugin, so that a second process ends before it has touched anything.
pub fn listen(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(desktop)]
    let builder = builder.plugin(tauri_plugin_single_instance::init(|app, arguments, folder| {
        take_arguments(app, arguments.into_iter().map(Into::into).collect(), folder.into());
        super::window::raise(app);
    }));
    // Tauri restarts the app with the arguments that it finds here, which would open the first link again.
    let mut env = Env::default();
    let is_unicode = env.args_os.iter().all(|argument| argument.to_str().is_some());
    env.args_os.truncate(1);
    #[cfg(target_os = "linux")]
    super::app_image::forget_another(&mut env);
    let builder = builder.manage(env).manage(Inbox::default());
    // The plugin panics at a file name that is not Unicode. It only registers the scheme: its events leave out files,
    // and links that are not well formed.
    if is_unicode { builder.plugin(tauri_plugin_deep_link::init()) } else { builder }
}

#[cfg(desktop)]
pub fn take_own_arguments(app: &AppHandle) {
    take_arguments(app, std::env::args_os().collect(), std::env::current_dir().unwrap_or_default());
}

/// `folder` is the one that the process was started in.
#[cfg(desktop)]
fn take_arguments(app: &AppHandle, arguments: Vec<OsString>, folder: std::path::PathBuf) {
    let is_flag = |argument: &OsString| argument.as_encoded_bytes().starts_with(b"-");
    let arguments = arguments.into_iter().skip(1).filter(move |argument| !argument.is_empty() && !is_flag(argument));
    take(app, arguments, move |app, argument| {
        let text = argument.to_string_lossy();
        match Url::parse(&text).ok().filter(|url| url.scheme() == "file") {
            Some(url) => read_url(app, url),
            None => Arrival::link(&text).unwrap_or_else(|| read_path(app, &folder.join(&argument))),
        }
    });
}

/// macOS and phones tell the running app by an event.
#[cfg(any(target_os = "macos", mobile))]
pub fn on_event(app: &AppHandle, event: &RunEvent) {
    let RunEvent::Opened { urls } = event else { return };
    take(app, urls.clone().into_iter(), |app, url| Arrival::link(url.as_str()).unwrap_or_else(|| read_url(app, url)));
    #[cfg(desktop)]
    super::window::raise(app);
}

#[cfg(not(any(target_os = "macos", mobile)))]
pub fn on_event(_: &AppHandle, _: &RunEvent) {}

pub fn hand_over(app: &AppHandle, engine: &Engine) {
    let arrival = lock(&app.state::<Inbox>().0).take();
    arrival.into_iter().for_each(|arrival| engine.host().arcade().receive(arrival));
}

/// On another thread, because a disk may be slow and a replay long.
fn take<T>(
    app: &AppHandle,
    several: impl Iterator<Item = T> + Send + 'static,
    read: impl Fn(&AppHandle, T) -> Arrival + Send + 'static,
) {
    let app = app.clone();
    tauri::async_runtime::spawn_blocking(move || {
        let arrivals = several.take(MOST_AT_ONCE).map(|one| read(&app, one));
        let Some(arrival) = panics::attempt(|| Arrival::choose(arrivals)).flatten() else { return };
        *lock(&app.state::<Inbox>().0) = Some(arrival);
        app.try_state::<Engine>().inspect(|engine| engine.wake_page());
    });
}

/// A phone grants the right to read with the URL, which on Android is not that of a file.
fn read_url(app: &AppHandle, url: Url) -> Arrival {
    match url.to_file_path() {
        Ok(path) if cfg!(desktop) => read_path(app, &path),
        path => Arrival::file(&name_of(&path.unwrap_or_default()), read(app, FilePath::Url(url)).map_err(trouble)),
    }
}

fn read_path(app: &AppHandle, path: &Path) -> Arrival {
    let bytes = path.metadata().map_err(trouble).and_then(|found| match found.file_type() {
        kind if kind.is_file() => read(app, FilePath::Path(path.into())).map_err(trouble),
        kind if kind.is_dir() => Err(FileTrouble::Folder),
        // Opening a pipe or a device could wait for ever.
        _ => Err(FileTrouble::Unreadable),
    });
    Arrival::file(&name_of(path), bytes)
}

fn read(app: &AppHandle, file: FilePath) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    app.fs().open(file, OpenOptions::new().read(true).clone())?.take(Arrival::MOST_READ).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn trouble(error: io::Error) -> FileTrouble {
    if error.kind() == io::ErrorKind::NotFound { FileTrouble::Missing } else { FileTrouble::Unreadable }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    #[test]
    fn every_installer_registers_the_scheme_that_the_arcade_reads_and_one_type_of_file() {
        let config: Value = include_str!("../../../tauri.conf.json").parse().unwrap();
        let (plugin, schemes) = (&config["plugins"]["deep-link"], json!([arcade::SCHEME]));
        assert_eq!([&plugin["desktop"]["schemes"], &plugin["mobile"][0]["scheme"]], [&schemes; 2]);

        let file = config["bundle"]["fileAssociations"][0]["mimeType"].as_str().unwrap();
        #[cfg(target_os = "linux")]
        assert_eq!(file, super::super::app_image::REPLAY_TYPE);
        let link = format!("x-scheme-handler/{}", arcade::SCHEME);
        assert!(include_str!("../../../installers/mime.xml").contains(&format!("type=\"{file}\"")));
        assert!(include_str!("../../../installers/emoji-arcade.desktop").contains(&format!("={file};{link};")));
        for kind in [file, &link] {
            assert!(include_str!("../../../installers/metainfo.xml").contains(&format!(">{kind}<")), "{kind}");
        }
    }
}
