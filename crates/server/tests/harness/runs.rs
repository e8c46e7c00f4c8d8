use std::time::SystemTime;

use boards::{Board, Period};
use games::catch::rush::{self, Rush};
use games::{Day, Game, Mode, Run, Seed, Tick};
use replay::{Conditions, Header, Replay};
use serde::Serialize;
use sim::catch::Player;
use sim::people::steady::EXPERT;

pub fn today() -> Day {
    (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400) as Day
}

pub fn rush_board(day: Day) -> Board {
    Board { mode: &rush::MODE, period: Period::Day(day) }
}

/// The first `ticks` of a day's Rush, by a simulated expert whose hand is decided by `player`.
pub fn rush(day: Day, player: Seed, ticks: Tick) -> Replay {
    let (mut run, mut player) =
        (Run::<Rush>::new(rush::MODE.daily_run(day).unwrap().seed), Player::new(EXPERT, player));
    while run.tick() < ticks && run.game().outcome().is_none() {
        player.act(run.game(), run.tick()).into_iter().for_each(|input| run.apply(input));
        run.advance_to(run.tick() + 1);
    }
    daily(&rush::MODE, day, &run)
}

pub fn daily<G: Game<Input: Serialize>>(mode: &'static Mode, day: Day, run: &Run<G>) -> Replay {
    let conditions = Conditions { began: day * 86_400, speed: 100, daily: Some(day) };
    let header =
        Header::new(mode.daily_run(day).unwrap(), conditions, run.tick(), run.game().score(), Some(run.fingerprint()));
    Replay::new(header, &games::tape(0, &run.recording().inputs))
}

/// The same tape under another header, with a good checksum.
pub fn relabelled(replay: &Replay, change: impl FnOnce(&mut Header)) -> Vec<u8> {
    let mut header = *replay.header();
    change(&mut header);
    Replay::new(header, replay.tape()).as_bytes().into()
}
