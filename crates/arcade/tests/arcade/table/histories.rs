//! People come and go, lose their gamepads, change modes and reload, in any order.

use std::collections::BTreeSet;

use games::catch::rush::duel;
use games::flap::trek::race;
use games::world::Angle;
use games::{Dice, Stream};
use serde::de::DeserializeOwned;

use super::*;

/// Each player walks only their own way, and anybody else the last. The second player does nothing at all.
const WAYS: [[f64; 2]; 5] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [1.0, 1.0]];
const BEST: u64 = 1;

struct History {
    visitor: Visitor,
    dice: Dice,
    /// The modes of the replays that were kept.
    played: BTreeSet<&'static str>,
    moves: usize,
}

impl History {
    fn new(seed: u32) -> Self {
        let mut profile = Profile::default();
        Mode::all().for_each(|mode| profile.record_of_mut(mode).best = BEST);
        let mut visitor = Visitor::with(profile, at_query("game=world&mode=party"));
        visitor.send(Input::Resize(1.5));
        Self { visitor, dice: Dice::new(seed, Stream::Cosmetics), played: BTreeSet::new(), moves: 0 }
    }

    fn device(&mut self) -> Device {
        match self.dice.below(10) {
            0 => WASD,
            1 => ARROWS,
            2 => Device::Mouse,
            3 => Device::Key(self.dice.pick(&["KeyB", ""]).into()),
            4 | 5 => Device::Touch(self.dice.pick(&Corner::ALL)),
            _ => Device::Pad(self.dice.below(3)),
        }
    }

    fn step(&mut self) {
        let (device, player) = (self.device(), self.dice.pick(&Player::ALL));
        let (visitor, dice) = (&mut self.visitor, &mut self.dice);
        match (dice.below(100), visitor.view.screen) {
            (0..70, Screen::Playing) | (0..10, _) => {
                let players = visitor.view.table.iter().flat_map(|table| &table.players);
                let owner = players.clone().position(|it| it.device == device && it.presence == Presence::Here);
                if owner != Some(1) {
                    visitor.mash(Some(&device), WAYS[owner.unwrap_or(4)]);
                }
                visitor.mash(None, WAYS[4]);
            }
            (10..50, Screen::Home) => visitor.move_to(dice.pick(&Vec::from_iter(Mode::matches()))),
            (10..25, Screen::Join) => _ = visitor.press(Action::Start),
            (10..50, Screen::Paused) => _ = visitor.press(dice.pick(&[Action::Resume, Action::Confirm])),
            (..75, _) => visitor.join(&[device]),
            (75..79, _) => _ = visitor.press(TableInput::Dropped(dice.below(3))),
            (79..87, _) => {
                visitor.press(dice.pick::<fn(_) -> _>(&[TableInput::Leave, TableInput::Figure, TableInput::Handicap])(
                    player,
                ));
            }
            (87..95, Screen::Home) => {}
            (87..95, _) => _ = visitor.press(dice.pick(&[Action::Restart, Action::TogglePause, Action::SystemBack])),
            (95..97, _) => _ = visitor.press(Screen::Join),
            // The app's page is reloaded, and the match lives on.
            (97, _) => visitor.send(Input::Open(at_query(&visitor.view.address.clone().unwrap()))),
            (98, _) if dice.percent(20) => self.reload_the_web_page(),
            (_, Screen::Playing) if dice.percent(15) => {
                while visitor.view.screen == Screen::Playing {
                    visitor.pass(250);
                }
            }
            _ => {}
        }
        self.visitor.pass(250);
        self.inspect();
    }

    /// Only what was stored is left.
    fn reload_the_web_page(&mut self) {
        self.inspect();
        let page = at_query(&self.visitor.view.address.clone().unwrap());
        self.visitor = Visitor::with(self.visitor.arcade.profile().clone(), page);
        self.visitor.send(Input::Resize(1.5));
    }

    fn inspect(&mut self) {
        if let Some(TableView { players, most, .. }) = &self.visitor.view.table {
            assert!(players.len() <= usize::from(*most));
            for (index, one) in players.iter().enumerate() {
                let is_alike =
                    |it: &TablePlayer| it.device == one.device || it.figure == one.figure || it.corner == one.corner;
                assert!(!players[..index].iter().any(is_alike), "{players:?}");
            }
            let is_anybody_missing = players.iter().any(|player| player.presence == Presence::Missing);
            assert!(!is_anybody_missing || matches!(self.visitor.view.screen, Screen::Paused | Screen::Over));
        }
        for record in Mode::all().map(|mode| self.visitor.arcade.profile().record_of(mode)) {
            assert_eq!((record.best, record.slow_best, record.recent.len()), (BEST, 0, 0));
        }
        for (name, replay) in self.visitor.shelved() {
            let mode = replay.header().run.mode;
            assert!(mode.is_match() && name == Shelf::Latest.name_for(mode), "{name}");
            self.played.insert(mode.name);
            self.moves += moves_in(&replay);
        }
        let is_open_run = |command: &ShellCommand| matches!(command, ShellCommand::SaveRun(_));
        assert!(!self.visitor.commands.drain(..).any(|command| is_open_run(&command)), "it would become a solo score");
    }
}

/// Checks that each is its own player's, and counts them.
fn moves_in(replay: &Replay) -> usize {
    let movers = match replay.header().run.mode.name {
        "race" => {
            movers(replay, |input| if let race::Input::Flap(player) = input { Some(player.index()) } else { None })
        }
        "match" => movers(replay, |party::Input { seat, order }| {
            let party::Order::Walk(Some(angle)) = order else {
                return (order == party::Order::Dash).then_some(seat.index());
            };
            let [x, y] = WAYS[seat.index()];
            assert_eq!(angle, Angle::of(x as f32, y as f32), "somebody else has moved {seat:?}");
            Some(seat.index())
        }),
        "duel" => movers(replay, |input| match input {
            duel::Input::Press(player, _) | duel::Input::Slide(player, _) => Some(player.index()),
            duel::Input::Enter(..) | duel::Input::Resize(_) => None,
        }),
        name => panic!("the tape of a {name} is not checked"),
    };
    assert!(!movers.contains(&1), "somebody else has moved the second player");
    movers.len()
}

fn movers<I: DeserializeOwned>(replay: &Replay, mover: impl Fn(I) -> Option<usize>) -> Vec<usize> {
    let mut script = replay.script().unwrap();
    std::iter::from_fn(|| script.due(u32::MAX)).filter_map(|(_, input)| mover(input)).collect()
}

fn live_through(seeds: std::ops::Range<u32>) {
    let (mut played, mut moves) = (BTreeSet::new(), 0);
    for seed in seeds {
        println!("History {seed}");
        let mut history = History::new(seed);
        (0..1500).for_each(|_| history.step());
        played.extend(history.played);
        moves += history.moves;
    }
    assert!(played.len() == Mode::matches().count() && moves > 20, "only {played:?} were played, with {moves} moves");
}

#[test]
fn no_best_changes_and_nobody_moves_another_players_figure() {
    live_through(0..3);
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn nor_in_a_hundred_more_histories() {
    live_through(3..103);
}
