//! `/privacy`: the game's own statement, with what only this server knows. It needs no script and no web game.

use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use html_escape::encode_text;
use privacy::{AddressLog, Boards, Counters, Facts, Section, Server, Shell, Statement};
use profile::Language;

use super::language;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; base-uri 'none'";
const STYLE: &str = include_str!("privacy.css");

/// For how many days this server keeps each. `None` if it takes none.
#[derive(Clone, Copy, Default)]
pub struct Kept {
    pub boards: Option<u32>,
    pub counters: Option<u32>,
}

pub fn router(kept: Kept) -> Router {
    Router::new().route("/privacy", get(async move |uri: Uri, headers: HeaderMap| respond(kept, &uri, &headers)))
}

/// `lang` names a language, and otherwise the browser does. A store that asks for a policy's address is given one with
/// `build`, which tells of the app or of a portal's zip that uses this server.
pub fn respond(kept: Kept, uri: &Uri, headers: &HeaderMap) -> Response {
    let parameter = |start| uri.query()?.split('&').find_map(|pair| pair.strip_prefix(start));
    let (yandex, crazy_games) = (portals::yandex(), portals::crazy_games());
    let (shell, build) = match parameter("build=") {
        Some(build @ "app") => (Shell::App { can_host: true }, Some(build)),
        Some(build @ "yandex") => (Shell::Portal(&yandex), Some(build)),
        Some(build @ "crazygames") => (Shell::Portal(&crazy_games), Some(build)),
        None => (Shell::Browser, None),
        Some(_) => return (StatusCode::BAD_REQUEST, "build must be app, yandex or crazygames").into_response(),
    };
    let language = language::preferred(parameter("lang="), headers);

    let facts = Facts {
        shell,
        server: Some(Server { address: None, boards: kept.boards.map(|days| Boards { days: Some(days) }) }),
        counters: kept.counters.map(|days| Counters { days: Some(days), ..Counters::default() }),
        address_log: if tracing::enabled!(tracing::Level::DEBUG) { AddressLog::On } else { AddressLog::Off },
        ..Facts::default()
    };
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::VARY, "accept-language"),
    ];
    let updates = brand::UPDATES_ADDRESS.filter(|_| matches!(shell, Shell::App { .. }));
    let statement = Statement::of(&facts, language).with_updates(updates, language);
    (headers, Html(page(&statement, language, build))).into_response()
}

fn page(statement: &Statement, language: Language, build: Option<&str>) -> String {
    let (code, name, title) = (language.code(), encode_text(brand::name_in(language.code())), statement.title);
    let build = build.map(|build| format!("&amp;build={build}")).unwrap_or_default();
    let languages = String::from_iter(Language::ALL.map(|other| {
        let (code, name, is_current) = (other.code(), privacy::name_of(other), other == language);
        format!(r#"<a href="?lang={code}{build}" lang="{code}" aria-current="{is_current}">{name}</a>"#)
    }));
    let sections = String::from_iter(statement.sections.iter().map(|Section { title, lines, .. }| {
        let lines = String::from_iter(lines.iter().map(|line| format!("<p>{}</p>\n", encode_text(line))));
        format!("<h2>{}</h2>\n{lines}", encode_text(title))
    }));
    format!(
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · {name}</title>
<link rel="icon" href="app-icon-256x256.png">
<style>{STYLE}</style>
<header><a href="./">{name}</a></header>
<main>
<h1>{title}</h1>
<nav>{languages}</nav>
{sections}</main>
</html>
"#
    )
}
