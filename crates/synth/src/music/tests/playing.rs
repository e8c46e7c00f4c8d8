//! What each command does.

use std::time::Duration;

use super::*;

const ORCHARD: Music = Music::new(Tune::Orchard);

#[test]
fn the_size_of_the_blocks_changes_no_sample() {
    let mut player = playing(fullest(Tune::Kitchen));
    let whole = take(&mut player.clone(), 3.0);
    let mut pieces = vec![1.0; whole.len()];
    pieces.chunks_mut(97).for_each(|piece| player.fill(piece));
    assert!(whole == pieces);
}

#[test]
fn the_tempo_sets_how_long_a_tune_takes() {
    let length = |factor| take_loop(&mut playing(ORCHARD.paced(factor))).len() as f32;
    assert_eq!(
        [0.25, 0.5, 2.0, 4.0].map(|factor| (100.0 * length(1.0) / length(factor)).round()),
        [68., 80., 125., 145.]
    );
}

#[test]
fn a_pause_is_silent_at_once_and_keeps_the_place_on_any_device() {
    let mut player = playing(ORCHARD);
    take(&mut player, 5.0);
    let (step, _) = player.place();
    player.obey(MusicCommand::Pause);
    assert_eq!(peak(&take(&mut player, 5.0)), 0.0);
    player.set_rate(44_100);
    player.obey(MusicCommand::Play(fullest(Tune::Orchard)));
    assert!(step > 0 && player.place() == (step, 0) && player.is_playing());
}

#[test]
fn a_result_and_a_retry_leave_the_tune_as_it_would_have_been() {
    let mut player = playing(ORCHARD);
    let (undisturbed, mut heard) = (take(&mut player.clone(), 9.0), take(&mut player, 3.0));
    for command in [MusicCommand::Linger(ORCHARD, Duration::from_secs(20)), MusicCommand::Play(ORCHARD)] {
        player.obey(command);
        heard.extend(take(&mut player, 3.0));
    }
    assert!(heard == undisturbed);
}

#[test]
fn it_lingers_fades_smoothly_to_nothing_and_then_starts_afresh() {
    let mut player = playing(ORCHARD);
    let undisturbed = take(&mut player.clone(), 22.0);
    player.obey(MusicCommand::Linger(ORCHARD, Duration::from_secs(20)));
    let heard = take(&mut player, 22.0);
    let level = |tenth: usize| peak(&heard[tenth * 2400..][..2400]) / peak(&undisturbed[tenth * 2400..][..2400]);
    assert!(level(199) == 1.0 && (200..215).all(|tenth| level(tenth) < level(tenth - 1)) && level(214) < 0.01);
    assert!(level(216) == 0.0 && !player.is_playing());

    player.obey(MusicCommand::Play(ORCHARD));
    assert!(take(&mut player, 22.0) == undisturbed);
}

#[test]
fn going_home_from_a_pause_is_silent_and_forgets_the_place() {
    let mut player = playing(ORCHARD);
    let opening = take(&mut player, 3.0);
    player.obey(MusicCommand::Pause);
    player.obey(MusicCommand::FadeOut);
    assert_eq!(peak(&take(&mut player, 1.0)), 0.0);
    player.obey(MusicCommand::Play(ORCHARD));
    assert!(take(&mut player, 3.0) == opening);
}

#[test]
fn another_tune_starts_from_its_beginning_at_the_next_step_and_cuts_off_no_note() {
    let mut player = playing(ORCHARD);
    take(&mut player, 2.3);
    let ((_, until_step), mut undisturbed) = (player.place(), player.clone());
    player.obey(MusicCommand::Play(Music::new(Tune::Beach)));
    assert_eq!(player.place(), (0, until_step));
    assert!(take(&mut player, 1.0)[..until_step] == take(&mut undisturbed, 1.0)[..until_step]);
}
