//! The screen where people join a match, and what their devices do from then on.

use std::time::Duration;

use games::Player;
use serde::{Deserialize, Serialize};
use synth::Sound;
use ts_rs::TS;

use crate::cabinets::Control;
use crate::context::Context;
use crate::pause::Reason;
use crate::play::Play;
use crate::screen::Screen;
use crate::table::{Device, Presence, TableView};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TableInput {
    /// Once a match has begun, only a free gamepad can, in the place of one that has dropped.
    Join(Device),
    Leave(Player),
    /// Takes the next that is free.
    Figure(Player),
    /// Takes the next, or none after the heaviest.
    Handicap(Player),
    /// The gamepad with this index has gone.
    Dropped(u32),
    Control(Device, Control),
}

/// Anywhere but in a match.
pub(crate) fn obey(input: TableInput, screen: Screen, cx: &mut Context) {
    let table = &mut cx.table;
    let together = cx.mode.together.filter(|_| screen == Screen::Join);
    let sound = match (input, together) {
        (TableInput::Dropped(pad), _) => return table.remove(&Device::Pad(pad)),
        (TableInput::Control(..), _) | (_, None) => return,
        (TableInput::Join(device), Some(together)) => table.join(device, together).map_or(Sound::ComboLost, note_of),
        (TableInput::Leave(player), _) => {
            table.leave(player);
            Sound::Whoosh
        }
        (TableInput::Figure(player), _) => {
            table.change_figure(player);
            note_of(player)
        }
        (TableInput::Handicap(player), _) => {
            table.change_handicap(player);
            Sound::Equip
        }
    };
    cx.outbox.play(sound);
}

/// The higher the number, the higher the note.
fn note_of(player: Player) -> Sound {
    Sound::gold_combo(1 + 2 * player.index() as u32)
}

/// In a match, or on its result. `lag` is how long ago it happened.
pub(crate) fn obey_in_match(input: TableInput, lag: Duration, play: &mut Play, cx: &mut Context) {
    match input {
        TableInput::Control(device, control) => {
            let Some(player) = cx.table.player_with(&device) else { return };
            if cx.pauses.is_empty() { play.control_for(player, control, lag) } else { play.note_tap() }
        }
        TableInput::Dropped(pad) => {
            let pad = Device::Pad(pad);
            let Some(player) = cx.table.player_with(&pad) else { return cx.table.remove(&pad) };
            cx.table.set_presence(player, Presence::Missing);
            play.interrupt();
            wait_for_the_missing(play, cx);
        }
        TableInput::Join(pad) => {
            let Some(player) = cx.table.hand_over(pad) else { return };
            play.set_away(player, false);
            wait_for_the_missing(play, cx);
        }
        TableInput::Leave(_) | TableInput::Figure(_) | TableInput::Handicap(_) => {}
    }
}

pub(crate) fn go_on_without_the_missing(play: &mut Play, cx: &mut Context) {
    while let Some(player) = cx.table.missing() {
        cx.table.set_presence(player, Presence::Away);
        play.set_away(player, true);
    }
    wait_for_the_missing(play, cx);
}

fn wait_for_the_missing(play: &Play, cx: &mut Context) {
    cx.pauses.set(Reason::Gamepad, play.outcome().is_none() && cx.table.missing().is_some());
}

/// Each player's, in a match.
pub(crate) fn scores(play: &mut Play, cx: &Context) -> Option<Vec<u64>> {
    let cabinet = play.shared()?;
    Some(cx.table.players().map(|player| cabinet.score_of(player)).collect())
}

pub(crate) fn view(play: Option<&Play>, cx: &Context) -> Option<TableView> {
    let is_armed = !play.is_some_and(Play::is_guarded) && !cx.pauses.holds(Reason::Ad);
    Some(TableView::of(&cx.table, cx.mode.together?, cx.environment.aspect, is_armed))
}
