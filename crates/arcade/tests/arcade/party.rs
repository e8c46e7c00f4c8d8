//! Party offline. party_online.rs has the rooms.

mod turning;

use ::replay::Replay;
use arcade::cabinets::world::party::scene::PartyScene;
use arcade::cabinets::world::steering::{Steering, Trigger};
use games::Outcome;
use games::world::party::{Deed, Event, Phase};
use games::world::{Angle, TILE};

use super::*;

impl Visitor {
    pub fn party_scene(&self) -> &PartyScene {
        let Some(Scene::WorldParty(scene)) = &self.view.scene else { panic!("no match on {:?}", self.view.screen) };
        scene
    }

    /// Follows the arrow, or else runs round the arena, and dashes when it can.
    pub fn play_party(&self) -> Vec<Stamped> {
        let party = self.party_scene();
        let (here, turn) = (party.players[party.you.index()].at, Angle((self.view.now / 22.0 % 256.0) as u8));
        let (x, y) = here.offset_to(party.players[party.you.index()].target.unwrap_or(here.moved(turn, TILE)));
        let walk = [x, y].map(|part| f64::from(part) / f64::from(x.abs().max(y.abs()).max(1)));
        let trigger = if party.players[party.you.index()].charge == 100 { Trigger::Held } else { Trigger::Released };
        let steering = Steering { walk, trigger, ..Steering::default() };
        vec![Stamped { at: self.view.now, input: Input::Control(Control::Steer(steering)) }]
    }

    pub fn in_a_party(seed: &str) -> Self {
        let mut visitor = Self::new();
        visitor.choose(GameId::World, "roam");
        visitor.send(Input::Open(at_query(&format!("?game=world&mode=party&seed={seed}"))));
        assert_eq!((visitor.press(Action::Start), visitor.view.mode), (Screen::Playing, "party"));
        visitor
    }
}

#[test]
fn a_match_ends_on_a_podium_and_leaves_a_record_and_a_replay_that_verifies() {
    let mut visitor = Visitor::in_a_party("2v2");
    while visitor.view.screen == Screen::Playing {
        visitor.call(visitor.view.now + 200.0, visitor.play_party());
    }
    let (you, sounds) = (visitor.party_scene().players[0], visitor.take_sounds());
    let mut places = visitor.party_scene().players.map(|player| player.place);
    places.sort_unstable();
    assert_eq!((places, visitor.view.score), ([1, 2, 3, 4], you.points.into()));
    assert_eq!(visitor.ending().outcome == Outcome::Won, you.place == 1);
    let (horn, count) =
        (Sound::Jingle(&synth::jingle::HORN), |one| sounds.iter().filter(|&&sound| sound == one).count());
    assert_eq!([horn, Sound::Whistle, Sound::Count].map(count), [5, 5, 65]);

    assert_eq!((visitor.view.best, visitor.counts()["matches"]), (you.points.into(), 1));
    visitor.lose();
    visitor.press(Action::SaveReplay);
    let replay = Replay::decode(&visitor.offered()).unwrap();
    assert_eq!((replay.verify(), replay.header().score), (Ok(()), you.points.into()));
    assert!(visitor.offered().len() < 20_000);

    visitor.press(Action::Restart);
    assert_eq!((visitor.party_scene().round, visitor.party_scene().phase), (1, Phase::Intro));
}

/// The games and arenas of a whole match, in which the player stands still, and the code that its result gives.
fn rounds_of(visitor: &mut Visitor) -> (Vec<(&'static str, &'static str)>, String) {
    let mut games = Vec::new();
    while visitor.view.screen == Screen::Playing {
        games.push((visitor.party_scene().game, visitor.party_scene().arena));
        visitor.call(visitor.view.now + 250.0, Vec::new());
    }
    games.dedup();
    visitor.lose();
    let code = visitor.ending().code.clone();
    visitor.press(Action::Restart);
    (games, code)
}

#[test]
fn a_rematch_has_other_games_and_its_code_gives_a_friend_those_every_time() {
    let mut visitor = Visitor::with(Profile::default(), at_query("?game=world&mode=party"));
    visitor.press(Action::Start);
    let [(first, _), (second, code)] = [(); 2].map(|()| rounds_of(&mut visitor));
    let encores = second.iter().filter(|(game, _)| first.iter().any(|round| round.0 == *game));
    assert!(encores.count() <= 2, "{first:?}, {second:?}");

    let mut friend = Visitor::in_a_party(&code);
    assert_eq!([(); 2].map(|()| rounds_of(&mut friend).0), [second.clone(), second]);
}

#[test]
fn the_band_grows_with_the_match() {
    let (mut visitor, mut bands) = (Visitor::in_a_party("2v2"), Vec::new());
    while visitor.view.screen == Screen::Playing {
        visitor.call(visitor.view.now + 250.0, Vec::new());
    }
    for command in &visitor.commands {
        if let ShellCommand::Music(synth::MusicCommand::Play(music)) = command
            && music.is_urgent
        {
            bands.push((music.tune, music.layers, music.tempo, music.has_boss));
        }
    }
    bands.dedup();
    let tune = synth::Tune::Party;
    assert_eq!((bands.len(), bands[0], bands[4]), (5, (tune, 2, 100, false), (tune, 3, 112, true)));
}

#[test]
fn a_key_that_is_held_dashes_once_and_a_pause_stops_the_clock() {
    let mut visitor = Visitor::in_a_party("2v2");
    visitor.wait_until(|visitor| visitor.party_scene().phase == Phase::Play);
    let held = Steering { trigger: Trigger::Held, ..Steering::default() };
    let mut dashes = 0;
    for _ in 0..20 {
        let input = Input::Control(Control::Steer(held));
        visitor.call(visitor.view.now + 100.0, vec![Stamped { at: visitor.view.now, input }]);
        let is_own_dash =
            |event: &&Event| matches!(event, Event::Deed { seat, deed: Deed::Dashed, .. } if seat.index() == 0);
        dashes += visitor.party_scene().events.iter().filter(is_own_dash).count();
    }
    assert_eq!(dashes, 1);
    let left = visitor.party_scene().left;
    visitor.press(Action::Pause);
    visitor.wait(5000.0);
    assert_eq!(visitor.party_scene().left, left);
}
