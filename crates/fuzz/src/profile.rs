//! The input is a profile: as it is stored, as a file that the player chose, and as a portal's cloud save.

use arcade::profile::Profile;
use arcade::{
    Action, Control, DataInput, Input, PageCommand, PortalCommand, PortalEvent, Request, Screen, ShellCommand, portals,
};
use games::GameId;

use crate::player::Player;

/// Small, so that a short input can be too large for it.
const CLOUD_BYTES: usize = 20_000;

pub fn samples() -> Vec<Vec<u8>> {
    let everything = include_str!("../../../tests/stored/bce6017/profiles/v1-everything.json");
    let utf16 = [0xFEFF].into_iter().chain(everything.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let modes = include_str!("../../../tests/stored/b9fd219/profiles/v1-modes.json");
    let newest = include_str!("../../../tests/stored/version-2/profile.json");
    let cloud = Profile::decode(newest.as_bytes()).map(|profile| profile.to_cloud(CLOUD_BYTES)).unwrap_or_default();
    vec![everything.into(), utf16, modes.into(), newest.into(), cloud.into()]
}

pub fn exercise(bytes: &[u8]) -> bool {
    let is_importable = Profile::decode_file(bytes).is_ok();
    sync_with(bytes);
    let Ok(profile) = Profile::decode(bytes) else {
        assert!(!is_importable, "what can be imported can be opened");
        return false;
    };
    assert_reopens(&profile);
    assert!(Profile::decode(profile.to_cloud(CLOUD_BYTES).as_bytes()).is_ok(), "an upload opens");

    let game = GameId::ALL[bytes.len() % GameId::ALL.len()];
    let mut player = Player::at_home(profile.clone(), game.name());
    player.look_around();
    player.go([Screen::Today]);
    player.press([Action::Start]);
    player.send([Input::Control(Control::Primary)]);
    player.go([Screen::Settings, Screen::Data]);
    player.send([Input::Data(DataInput::Import(bytes.into()))]);
    let view = player.go([Screen::Records]);
    assert!(view.best >= profile.record_of(game.original_mode()).best_at(view.speed < 100), "a best was lost");

    let inputs = vec![arcade::Stamped { at: player.now, input: Input::Action(Action::Sound) }];
    for command in player.arcade.respond(Request { now: player.now, inputs }).expect("the times are good").commands {
        if let ShellCommand::Save(saved) = command {
            assert_reopens(&saved);
        }
    }
    true
}

fn sync_with(cloud: &[u8]) {
    let mut player = Player::on_portal(portals::yandex());
    let profile = Some(String::from_utf8_lossy(cloud).into());
    player.send([
        Input::Action(Action::Sound),
        Input::Portal(PortalEvent::Cloud { profile, later: None, damaged: None }),
    ]);
    for command in player.commands {
        if let ShellCommand::Page(PageCommand::Portal { command: PortalCommand::WriteCloud(upload) }) = command {
            assert!(Profile::decode(upload.profile.as_bytes()).is_ok(), "an upload opens");
        }
    }
}

fn assert_reopens(profile: &Profile) {
    let reopened = Profile::decode(profile.to_json().to_string().as_bytes()).expect("what was saved opens");
    assert!(reopened == *profile, "it opens as it was saved");
}
