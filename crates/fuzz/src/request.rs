//! The input is a request to the boards: a method, a path and an authorization on three lines, and then the body, as
//! [`crate::replay`] takes one.

use arcade::{Action, Control, HomeInput, Input, Screen, ShellCommand};
use boards::{Board, Period, Request};
use games::Mode;
use server::boards::store::{DayBoard, PlayerId};
use server::readers::ticket;

use crate::player::{NOW, Player};
use crate::replay::{sealed, unsealed};

/// Verifying is stopped after this many of its checks, as the server's time limit would stop it.
const CHECKS: u32 = 100;
const BEARER: &str = "Bearer 0123456789abcdef0123456789abcdef";

pub fn samples() -> Vec<Vec<u8>> {
    let hash = "ab".repeat(16);
    let lines = [
        "GET\n/boards/catch/rush/2027-01-01?offset=5&limit=10".into(),
        "GET\n/boards/flap/trek/2026-W53".into(),
        format!("GET\n/boards/flap/classic/2027-01-01/{hash}.emojireplay"),
        "POST\n/boards/catch/classic/2027-01-01/tickets".into(),
        "DELETE\n/boards/mine".into(),
    ];
    let entries = entries().into_iter().map(|(path, file)| {
        [format!("POST\n{path}?ticket={hash}0011223344556677\n{BEARER}\n").as_bytes(), &unsealed(&file)].concat()
    });
    lines.into_iter().map(|line: String| format!("{line}\n{BEARER}\n").into()).chain(entries).collect()
}

/// The path and the file of a few seconds of each mode's daily.
pub fn entries() -> Vec<(String, Vec<u8>)> {
    let entry = |mode: &'static Mode| {
        let mut player = Player::at_home(Default::default(), mode.game.name());
        player.send([Input::Home(HomeInput::Mode(mode.game, mode.name.into()))]);
        player.go([Screen::Today]);
        player.press([Action::Start]);
        for step in 0..30 {
            let tap = Control::Tap { x: 500.0 + 50.0 * f64::from(step), y: 2500.0 };
            player.send([tap, Control::Primary].map(Input::Control));
        }
        player.arcade.wind_up();
        let kept = player.arcade.take_commands().into_iter().chain(player.commands).find_map(|command| match command {
            ShellCommand::Keep { bytes, .. } => Some(bytes),
            _ => None,
        });
        (Board { mode, period: Period::Day(NOW / 86_400) }.path(), kept.expect("a run is kept"))
    };
    Mode::all().filter(|mode| mode.daily.is_some()).map(entry).collect()
}

pub fn exercise(bytes: &[u8]) -> bool {
    let [method, path, authorization, body] = *Vec::from_iter(bytes.splitn(4, |&byte| byte == b'\n')) else {
        return false;
    };
    let [method, path] = [method, path].map(String::from_utf8_lossy);
    match Request::read(&method, &path, Some(authorization)).ok() {
        None => false,
        Some(Request::Standings(board, ..)) => {
            assert_eq!(board.period.to_string().parse(), Ok(board.period));
            true
        }
        Some(Request::Entry(board, _, text)) => {
            let day = DayBoard { mode: board.mode, day: board.period.first_day() };
            assert!(ticket::read(&[7; 32], day, PlayerId([1; 16]), &text, 0).is_err(), "only the server signs one");
            let mut checks = 0..CHECKS;
            let admitted = boards::admit(board.mode, board.period.first_day(), &sealed(body));
            let Ok(replay) = admitted else { return false };
            let verified = boards::verify(&replay, &mut || checks.next().is_some());
            assert!(verified.is_err() || replay.verify().is_ok(), "a board takes only what the viewer does");
            verified.is_ok()
        }
        Some(_) => true,
    }
}
