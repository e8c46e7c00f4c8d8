use arcade::profile::Profile;
use arcade::{Action, Content, Input, WorkshopInput};

use crate::player::Player;

/// Opens a valid code's card, exports it, starts it, and takes it into the editor.
pub fn follow_link(code: &str) {
    let at_card = || Player::at_address(Profile::default(), format!("made={code}"));
    let mut player = at_card();
    assert!(matches!(player.send([Input::Workshop(WorkshopInput::Export)]).content, Content::Made(_)), "{code}");
    assert!(matches!(player.press([Action::Start]).content, Content::Play(_)), "{code}");
    assert!(matches!(at_card().send([Input::Workshop(WorkshopInput::Remix)]).content, Content::Editor(_)), "{code}");
}
