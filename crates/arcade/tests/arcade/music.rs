use std::time::Duration;

use games::catch::Bonus;
use synth::MusicCommand::{FadeOut, Linger, Pause, Play};
use synth::{Music, MusicCommand, Tune};

use super::*;

const ORCHARD: Music = Music::new(Tune::Orchard);
const LINGER: Duration = Duration::from_secs(20);

impl Visitor {
    fn take_music(&mut self) -> Vec<MusicCommand> {
        let music = |command| if let ShellCommand::Music(music) = command { Some(music) } else { None };
        self.commands.extract_if(.., |command| matches!(command, ShellCommand::Music(_))).filter_map(music).collect()
    }

    pub fn take_played(&mut self) -> Vec<Music> {
        self.take_music().into_iter().filter_map(MusicCommand::music).collect()
    }

    fn set_music(&mut self, is_on: bool) {
        let mut comfort = self.view.comfort.clone();
        comfort.music = is_on;
        self.send(Input::Settings(SettingsInput::Comfort(comfort)));
    }
}

#[test]
fn each_game_starts_its_own_tune_and_home_has_none() {
    assert_eq!(Visitor::new().take_music(), []);
    assert_eq!(Visitor::playing().take_music(), [Play(ORCHARD)]);
    assert_eq!(Visitor::rushing().take_music(), [Play(Music::new(Tune::Rush))]);
    assert_eq!(Visitor::ready_to_flap().take_music(), [Linger(Music::new(Tune::Flap), LINGER)]);

    let mut visitor = Visitor::new();
    visitor.choose(GameId::World, "roam");
    visitor.press(Action::Start);
    visitor.press(Action::Finish);
    visitor.lose();
    visitor.press(Action::Home);
    let world = Music::new(Tune::World);
    assert_eq!(visitor.take_music(), [Play(world), Linger(world, LINGER), FadeOut]);
}

#[test]
fn classic_builds_through_a_land_follows_the_tempo_and_moves_on() {
    let mut visitor = Visitor::playing();
    let mut by_level = Vec::new();
    let mut music = ORCHARD;
    while by_level.len() < 11 {
        music = visitor.take_played().pop().unwrap_or(music);
        if usize::from(visitor.scene().level.number()) > by_level.len() {
            by_level.push((music.tune, music.layers, music.tempo));
        }
        visitor.catch(Kind::Good);
    }
    let orchard = [(0, 100), (1, 100), (1, 100), (2, 100), (2, 125), (2, 100), (3, 100), (3, 100), (3, 100), (3, 80)];
    assert_eq!(by_level[..10], orchard.map(|(layers, tempo)| (Tune::Orchard, layers, tempo)));
    assert_eq!(by_level[10], (Tune::Beach, 0, 100));
}

#[test]
fn a_rocket_hurries_the_music_and_a_snail_slows_it_until_they_wear_off() {
    for (bonus, change) in [(Bonus::Rocket, std::cmp::Ordering::Greater), (Bonus::Snail, std::cmp::Ordering::Less)] {
        let mut visitor = Visitor::playing();
        let is_bonus = |emoji| emoji == Emoji::Bonus(bonus);
        while !visitor.flights.iter().any(|flight| is_bonus(emoji_of(flight))) {
            visitor.catch_where(|emoji| emoji.kind() == Kind::Good || is_bonus(emoji));
            visitor.wait_until(|visitor| visitor.flights.iter().any(|flight| flight.kind != Kind::Bad));
        }
        let before = visitor.take_played().pop().unwrap().tempo;
        visitor.catch_where(is_bonus);
        assert_eq!(visitor.take_played().pop().unwrap().tempo.cmp(&before), change);
        visitor.wait(5100.0);
        assert_eq!(visitor.take_played().pop().unwrap().tempo, before);
    }
}

#[test]
fn rush_builds_with_the_combo_and_hurries_its_finale() {
    let mut visitor = Visitor::rushing();
    visitor.rush_until(6);
    let mut layers = Vec::from_iter(visitor.take_played().iter().map(|music| music.layers));
    layers.truncate(4);
    assert_eq!(layers, [0, 1, 2, 3]);
    visitor.rush_until(3);
    assert!(visitor.take_played().pop().is_some_and(|music| music.is_urgent && music.tempo > 100));
}

#[test]
fn flap_builds_with_the_score() {
    let mut visitor = Visitor::ready_to_flap();
    visitor.fly_to(10);
    assert_eq!(Vec::from_iter(visitor.take_played().iter().map(|music| music.layers)), [0, 0, 1, 2]);
}

#[test]
fn a_low_bar_is_heard_and_the_tune_carries_on_through_the_result_and_a_retry() {
    let mut visitor = Visitor::playing();
    visitor.lose();
    visitor.press(Action::Restart);
    let heard = [Play(ORCHARD), Play(ORCHARD.urgent(true)), Linger(ORCHARD, LINGER), Play(ORCHARD)];
    assert_eq!(visitor.take_music(), heard);
}

#[test]
fn a_result_wakes_nobody_for_the_fade_and_only_a_press_puts_it_off() {
    let mut visitor = Visitor::playing();
    visitor.wait_until(|visitor| visitor.is_over());
    visitor.take_music();
    visitor.wait(8000.0);
    assert_eq!((visitor.take_music(), visitor.view.wake_at), (vec![], None));

    visitor.send(Input::Focus(false));
    visitor.send(Input::Focus(true));
    visitor.press(Action::Night);
    assert_eq!(visitor.take_music(), [Pause, Linger(ORCHARD, Duration::from_secs(12)), Linger(ORCHARD, LINGER)]);

    visitor.send(Input::Focus(false));
    visitor.wait(20_000.0);
    visitor.send(Input::Focus(true));
    assert_eq!(visitor.take_music(), [Pause, FadeOut]);
}

#[test]
fn a_pause_or_muting_stops_it_and_keeps_its_place() {
    let action = Input::Action;
    for (stop, go_on) in [
        (action(Action::Pause), action(Action::Resume)),
        (Input::Focus(false), Input::Focus(true)),
        (action(Action::Sound), action(Action::Sound)),
        (Input::Settings(SettingsInput::Volume(0)), Input::Settings(SettingsInput::Volume(5))),
    ] {
        let mut visitor = Visitor::playing();
        visitor.send(stop);
        assert_eq!(visitor.take_music(), [Play(ORCHARD), Pause]);
        visitor.send(go_on);
        assert_eq!(visitor.take_music(), [Play(ORCHARD)]);
    }
}

#[test]
fn the_toggle_turns_off_only_the_music_and_is_saved() {
    let mut visitor = Visitor::playing();
    visitor.press(Action::Pause);
    visitor.set_music(false);
    visitor.press(Action::Resume);
    visitor.catch(Kind::Good);
    assert_eq!(visitor.take_music(), [Play(ORCHARD), Pause, FadeOut]);
    assert!(visitor.audio().enabled && visitor.take_sounds().contains(&Sound::Catch));

    let mut visitor = Visitor::with(visitor.stored(), Page::default());
    visitor.press(Action::Start);
    assert_eq!(visitor.take_music(), []);
    visitor.set_music(true);
    assert_eq!(visitor.take_music(), [Play(ORCHARD)]);
}

#[test]
fn a_replay_has_music_while_it_plays() {
    let mut visitor = Visitor::playing();
    visitor.catch(Kind::Good);
    visitor.lose();
    visitor.press(Action::Home);
    visitor.press(Screen::Records);
    visitor.take_music();
    visitor.send(Input::Records(RecordsInput::Watch(Shelf::Latest)));
    visitor.press(Action::Pause);
    visitor.press(Action::Back);
    assert_eq!(visitor.take_music(), [Play(ORCHARD), Pause, FadeOut]);
}
