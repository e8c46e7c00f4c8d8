//! A seeded monkey, which presses, types, resizes, blurs, reloads and sleeps with no regard for the screen.

mod app;
mod inputs;
mod making;
mod reach;
mod room;
mod shell;
mod whims;

use std::collections::BTreeMap;

use ::replay::Replay;
use games::catch::journey::MODE as JOURNEY;
use games::{Dice, Mode, Stream};
use making::Making;
use net::Heard;
use reach::Unreached;
use room::Room;
use shell::{SERVER, Shell};

use super::*;

/// From the boards. The first will do as a page, a ticket or a place.
const ANSWERS: [(u16, &str); 4] = [
    (
        200,
        r#"{"entries":[{"rank":1,"name":"","emoji":"","score":1,"replay":"/boards/x","isYou":false}],
            "ticket":"","total":1,"rank":1,"score":1,"topPercent":1}"#,
    ),
    (422, r#"{"error":"badTicket"}"#),
    (409, r#"{"error":"copied"}"#),
    (0, ""),
];

struct Monkey {
    visitor: Visitor,
    dice: Dice,
    shell: Shell,
    room: Room,
    last_ad: u32,
    /// The last file that it was offered, which it will hand back as any kind of file.
    file: Vec<u8>,
    making: Making,
    stars: u32,
    bests: BTreeMap<(&'static str, &'static str, bool), u64>,
}

fn newcomer(shell: Shell) -> Visitor {
    shell.open(Profile::default())
}

/// They have met all that the editor has, and have played under Journey's first rules.
fn veteran(shell: Shell) -> Visitor {
    let mut visitor = shell.open(journey::cleared(59));
    let [old, new]: [&[u8]; 2] = [
        include_bytes!("../../../../tests/stored/b9fd219/runs/catch-journey.emojireplay"),
        include_bytes!("../../../../tests/stored/unreleased/replays/journey-rules-2.emojireplay"),
    ];
    visitor.arcade.shelve("catch-journey-best", old);
    visitor.arcade.shelve(&Shelf::Best.name_for(&JOURNEY), new);
    visitor
}

/// They are offered help as soon as they lose a stage.
fn struggler(shell: Shell) -> Visitor {
    let mut profile = journey::cleared(1);
    (0..100).for_each(|loss| profile.record_of_mut(&JOURNEY).note_loss(2 + loss % 10));
    shell.open(profile)
}

impl Monkey {
    fn new(seed: u32) -> Self {
        let shell = Shell::ALL[seed as usize % Shell::ALL.len()];
        Self {
            visitor: [newcomer, veteran, struggler][seed as usize % 3](shell),
            dice: Dice::new(seed, Stream::Cosmetics),
            shell,
            room: Room::default(),
            last_ad: 0,
            file: Vec::new(),
            making: Making::default(),
            stars: 0,
            bests: Default::default(),
        }
    }

    fn step(&mut self, unreached: &mut Unreached) {
        if self.shell == Shell::App {
            self.hear_from_the_system();
        }
        let now = match self.dice.below(2000) {
            0 => 0.0,
            1 => self.visitor.view.now + 3_600_000.0,
            _ => self.visitor.view.now + f64::from(self.dice.below(200)),
        };
        match self.dice.below(300) {
            0 => self.visitor.arcade.hear(Heard::Closed(1006)),
            1 => self.visitor.arcade.set_suspended(self.dice.percent(50)),
            _ => {}
        }
        let input = Stamped { at: (now - f64::from(self.dice.below(30))).max(0.0), input: self.input() };
        self.room.tick().into_iter().for_each(|heard| self.visitor.arcade.hear(heard));
        unreached.send(input.clone(), now, &mut self.visitor);
        unreached.look(&self.visitor.view, self.shell);
        self.inspect_making(&input.input);
        self.inspect_updates();
        self.inspect();
    }

    fn inspect(&mut self) {
        let view = &self.visitor.view;
        let best = self.bests.entry((view.game.name(), view.mode, view.speed < 100)).or_default();
        // Each stage has a best of its own, so there it is the stars that must not fall.
        let (stars, stage_stars) = match &view.content {
            Content::Home(home) => (home.rank.stars, home.stages.map(|stages| stages.stars)),
            Content::Result(result) => (result.rewards.rank.stars, result.stage.map(|stage| stage.total_stars)),
            Content::Missions(missions) => (missions.rank.stars, None),
            Content::Map(map) => (self.stars, Some(map.stars)),
            _ => (self.stars, None),
        };
        let earned = if view.mode == "journey" { stage_stars.map_or(*best, u64::from) } else { view.best };
        // A match has none.
        let earned = if view.table.is_some() { *best } else { earned };
        assert!(earned >= *best, "a best fell");
        *best = earned;
        assert!(stars >= std::mem::replace(&mut self.stars, stars), "a star was taken away");
        assert!(view.wake_at.is_none_or(|wake_at| wake_at > view.now), "the page would spin");
        assert!(view.screen != Screen::Playing || self.visitor.next_call().is_some(), "play has frozen");
        for command in self.visitor.asked.drain(..) {
            if let PageCommand::Portal { command: PortalCommand::ShowAd { id, .. } } = command {
                self.last_ad = id;
            }
        }
        for command in std::mem::take(&mut self.visitor.commands) {
            match command {
                ShellCommand::Offer { bytes, .. } => self.file = bytes,
                ShellCommand::Fetch(request) => {
                    let (status, body) = self.dice.pick(&ANSWERS);
                    let body = if request.url.ends_with("/x") { self.file.clone() } else { body.into() };
                    self.visitor.arcade.fetched(HttpResponse { id: request.id, status, body });
                }
                ShellCommand::Wire(wire) => self.room.take(wire, &mut self.dice),
                ShellCommand::Host(true) => {
                    self.visitor.arcade.hosting_at(self.dice.pick(&[None, Some("10.0.0.2:7878")]))
                }
                ShellCommand::Save(saved) if self.dice.percent(2) => {
                    Profile::decode(saved.to_json().to_string().as_bytes()).unwrap();
                }
                ShellCommand::Keep { bytes, .. } if self.dice.percent(20) => {
                    Replay::decode(&bytes).unwrap().verify().unwrap()
                }
                _ => {}
            }
        }
    }

    /// With nothing but Back and patience, once any ad has closed.
    fn find_the_way_out(&mut self) {
        let from = self.visitor.view.screen;
        if self.visitor.view.has_portal {
            for id in 0..400 {
                self.visitor.send(Input::Portal(PortalEvent::Ad { id, signal: AdSignal::Closed }));
            }
        }
        for _ in 0..7 {
            self.visitor.wait(1000.0);
            self.visitor.press(Action::SystemBack);
        }
        assert_eq!(self.visitor.view.screen, Screen::Home, "there is no way out of {from:?}");
    }
}

/// Each has 10,000 inputs. After the first `least`, more are let loose for as long as anything is unreached.
fn let_loose(least: u32, most: u32, mut unreached: Unreached) {
    for seed in 0..most {
        println!("Monkey {seed}");
        let mut monkey = Monkey::new(seed);
        for _ in 0..20 {
            (0..500).for_each(|_| monkey.step(&mut unreached));
            monkey.find_the_way_out();
        }
        if seed + 1 >= least && unreached.is_empty() {
            return;
        }
    }
    panic!("{most} monkeys never reached {unreached:#?}");
}

#[test]
fn sixty_thousand_inputs_break_nothing() {
    let_loose(6, 12, Unreached::screens());
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn a_million_inputs_reach_everything_and_break_nothing() {
    let_loose(100, 300, Unreached::everything());
}
