//! The input is a replay's version and body. The rest of its envelope is made here, since no fuzzer would guess the
//! checksum.

use std::time::Duration;

use arcade::profile::Profile;
use arcade::{Arrival, Content, Control, HomeInput, Input, RecordsInput, Screen, Shelf, Transport};
use games::Fingerprint;
use replay::Replay;

use crate::player::Player;

/// Longer ones only make the fuzzer slow.
const LONGEST: Duration = Duration::from_secs(240);

#[allow(clippy::unwrap_used, reason = "the samples are part of the repository")]
pub fn samples() -> Vec<Vec<u8>> {
    let releases = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/stored")).unwrap();
    let files =
        releases.filter_map(|release| std::fs::read_dir(release.unwrap().path().join("replays")).ok()).flatten();
    files.map(|entry| unsealed(&std::fs::read(entry.unwrap().path()).unwrap())).collect()
}

pub fn unsealed(file: &[u8]) -> Vec<u8> {
    [&file[4..5], &file[9..file.len() - 8]].concat()
}

pub fn sealed(bytes: &[u8]) -> Vec<u8> {
    let Some((&version, body)) = bytes.split_first() else { return Vec::new() };
    let mut file = [b"EMJR", &[version][..], &(body.len() as u32).to_le_bytes(), body].concat();
    file.extend(Fingerprint::of_bytes(&file).to_bytes());
    file
}

pub fn exercise(bytes: &[u8]) -> bool {
    Replay::decode(bytes).ok();
    let file = sealed(bytes);
    let Some(replay) = Replay::decode(&file).ok().filter(|replay| replay.length() <= LONGEST) else { return false };

    let mode = replay.header().run.mode;
    let mut player = Player::at_home(Profile::default(), mode.game.name());
    // A stored replay is raced without being verified first.
    player.arcade.shelve(&Shelf::Best.name_for(mode), &file);
    player.send([
        Input::Home(HomeInput::Mode(mode.game, mode.name.into())),
        Input::Home(HomeInput::Ghost),
        Input::Control(Control::Primary),
    ]);
    player.go([Screen::Records]);
    // The app takes a file from the system too.
    let mut owner = Player::at_home(Profile::default(), "catch");
    owner.arcade.receive(Arrival::file(&String::from_utf8_lossy(bytes), Ok(file.clone())));
    let is_opened = owner.send([]).screen == Screen::Replay;
    let Content::Viewer(viewer) = player.send([Input::Records(RecordsInput::Open(file))]).content else {
        assert!(!is_opened, "the system's way in takes no more than the player's");
        return false;
    };
    for tenths in [0.0, 4.0, 9.9] {
        player.send([Input::Transport(Transport::Seek((viewer.replay.length * tenths / 10.0) as u32))]);
        for _ in 0..3 {
            player.send([]);
        }
    }
    true
}
