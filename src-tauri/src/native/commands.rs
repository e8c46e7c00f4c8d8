//! What the page calls.

use arcade::{Answer, CrashCode, Request};
use tauri::ipc::{self, Channel, InvokeBody};
use tauri::{AppHandle, State};

use super::engine::Engine;
use super::store::{self, Store};
use super::{arrivals, panics};

/// The error by which ui/base/bridge/native.ts knows that the engine has stopped.
const PANICKED: &str = "panicked";

/// The page has loaded. A message on `wake` asks it to call [`update`]. Returns the system's name.
#[tauri::command]
pub fn attach(engine: State<Engine>, app: AppHandle, wake: Channel<()>) -> tauri::Result<&'static str> {
    store::reopen_after_a_panic(&app)?;
    engine.attach_page(wake);
    Ok(std::env::consts::OS)
}

#[tauri::command]
pub fn update(
    engine: State<Engine>,
    app: AppHandle,
    request: Request,
    may_be_short: Option<bool>,
) -> Result<Answer, String> {
    let answer = panics::guard(|| {
        arrivals::hand_over(&app, &engine);
        let reply = engine.host().update(request, &mut Store(&app)).map_err(|error| error.to_string())?;
        #[cfg(desktop)]
        super::updates::follow(&app);
        Ok(engine.abridger().answer(reply, may_be_short == Some(true)))
    });
    answer.unwrap_or_else(|| Err(PANICKED.into()))
}

/// The page has met an error of its own. It is sent with the next update.
#[tauri::command]
pub fn count_crash(engine: State<Engine>, code: CrashCode, place: String) {
    panics::guard(|| engine.host().arcade().count_crash(code, place));
}

/// The body is a file that the player chose, and the `kind` header its [`arcade::FileKind`]. The next update opens it.
#[tauri::command]
pub fn give_file(engine: State<Engine>, request: ipc::Request) -> Result<(), String> {
    let kind = request.headers().get("kind").and_then(|kind| kind.to_str().ok()).unwrap_or_default();
    let kind = serde_json::from_value(kind.into()).map_err(|error| error.to_string())?;
    let bytes = match request.body() {
        InvokeBody::Raw(bytes) => bytes.clone(),
        // Android has no raw bodies.
        InvokeBody::Json(list) => serde::Deserialize::deserialize(list).map_err(|error| error.to_string())?,
    };
    engine.host().give_file(kind, bytes);
    Ok(())
}
