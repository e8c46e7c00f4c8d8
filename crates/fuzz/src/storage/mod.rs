//! The input is all that a device has stored: the accounts, and each save with its open runs and other notes. Each line
//! has a key, a space and a value.

mod device;

use arcade::profile::Profile;
use arcade::{Action, Control, Input, Page, PortalEvent, Request, Screen, ShellCommand, Stamped, portals};
use games::Mode;
use host::{Slot, Storage, Tab};

use self::device::{Absent, Store};
use crate::player::{NOW, Player};

const RUNS: &str = r#"[{"mode":"catch-rush","entry":[1799999900,81,100],"daily":20833,"zone":180,"at":1799999950},
    {"mode":"catch","entry":[1798732664,81,100],"daily":null,"at":1798732669}]"#;

pub fn samples() -> Vec<Vec<u8>> {
    let old = include_str!("../../../../tests/stored/b9fd219/profiles/v1-modes.json");
    let new = include_str!("../../../../tests/stored/version-2/profile.json");
    let accounts = r#"{"first":"ann","current":"ann","heirs":{"guest":"account-bob"}}"#;
    let (small, writers) = (r#"{"version":1,"games":{"catch":{"best":5}}}"#, r#"[{"total":0,"writer":1802964759}]"#);
    let devices: [&[_]; 3] = [
        &[("/main", small), ("/writers", writers), ("/borrower", "7"), ("/runs", &open_runs())],
        &[("/main", "{ cut sho"), ("/backup", new), ("/later", old), ("/runs", RUNS)],
        &[
            ("/accounts", accounts),
            ("/main", small),
            ("guest/main", small),
            ("guest/runs", RUNS),
            ("unknown/main", small),
            ("unknown/declined", r#"["account-cy"]"#),
        ],
    ];
    let line = |(key, value): &(&str, &str)| format!("{key} {}\n", value.replace('\n', ""));
    devices.map(|values| String::from_iter(values.iter().map(line)).into()).into()
}

/// As this build stores them, with what they have earned.
fn open_runs() -> String {
    let mut player = Player::at_address(Profile::default(), "game=catch&seed=5".into());
    player.press([Action::Start]);
    for step in 0..60 {
        player.send([Input::Control(Control::Tap { x: f64::from(step % 10) * 500.0, y: 3500.0 })]);
    }
    player.arcade.set_suspended(true);
    let commands = player.commands.into_iter().chain(player.arcade.take_commands());
    let run = commands.rev().find_map(|it| if let ShellCommand::SaveRun(run) = it { Some(run) } else { None });
    serde_json::json!([run.expect("the run was stored")]).to_string()
}

pub fn exercise(bytes: &[u8]) -> bool {
    let value = |line: &[u8]| {
        let (key, value) = line.split_at(line.iter().position(|&byte| byte == b' ')?);
        Some((String::from_utf8_lossy(key).into(), value[1..].into()))
    };
    let store = Store::holding(bytes.split(|&byte| byte == b'\n').filter_map(value).collect());
    let stored = || Profile::decode(&store.read(Slot::Main).ok()??).ok();
    let before = stored();

    let mut tab: Tab<_, _, Absent, Absent> = Tab::open(store.clone(), Absent, 7);
    tab.show();
    let ready = PortalEvent::Ready { description: portals::yandex().into(), language: "en".into() };
    let account = |name: &str| PortalEvent::Account(Some(name.into()));
    let logins = [ready, PortalEvent::AccountUnknown, account("bob"), PortalEvent::Claimed, PortalEvent::Account(None)];
    let visit = [Input::Open(Page::default()), Input::Clock(NOW), Input::Go(Screen::Records)];
    let run = [Action::Home, Action::Start, Action::Finish].map(Input::Action);
    for input in visit.into_iter().chain(run).chain(logins.map(Input::Portal)) {
        tab.update(Request { now: 0.0, inputs: vec![Stamped { at: 0.0, input }] }).expect("the times are good");
    }
    tab.close();

    if let Some(before) = before {
        let after = stored().expect("a save that opened still does");
        for mode in Mode::all() {
            assert!(after.record_of(mode).best_at(false) >= before.record_of(mode).best_at(false), "a best was lost");
        }
    }
    stored().is_some()
}
