//! Journey, played by simulated players.

mod player;

use games::catch::journey::{CAPTIONS, Input, Journey, MODE};
use games::catch::{Aspect, Land, TICK_MS};
use games::{Game, Outcome, Run, Seed};
pub use player::Player;

use super::skill::{CASUAL, EXPERT, NOVICE, RANDOM, Skill};
use crate::visit::{Played, Visit};

/// A player who has not cleared a stage by then gives up.
pub const MOST_TRIES: u32 = 20;

pub fn stages() -> impl Iterator<Item = u32> {
    1..=MODE.stage_count()
}

pub(super) fn visit(skill: Skill, visit: Visit) -> Played {
    let mut player = Player::new(skill, visit.luck);
    let (run, played) = visit.play_to_end::<Journey, Option<Input>>(|game, tick| player.act(game, tick));
    Played { stage_stars: run.game().stars(), ..played }
}

/// One try, with no continue. `seed` is the player's own.
pub fn play(skill: Skill, stage: u32, seed: Seed, aspect: Aspect) -> Run<Journey> {
    let (mut run, mut player) = (Run::<Journey>::new(stage), Player::new(skill, seed));
    run.apply(Input::Resize(aspect));
    while run.game().outcome().is_none() {
        if let Some(input) = player.act(run.game(), run.tick()) {
            run.apply(input);
        }
        run.advance_to(run.tick() + 1);
        run.take_events();
    }
    run
}

/// How one player got past a stage for the first time.
#[derive(Clone, Copy, Debug)]
pub struct FirstClear {
    /// One more than [`MOST_TRIES`] if it gave up.
    pub tries: u32,
    pub stars: u8,
    /// Of all its tries.
    pub seconds: f64,
}

/// How many players of one kind fare on one stage.
pub struct Summary(pub Vec<FirstClear>);

impl Summary {
    pub fn of(skill: Skill, stage: u32, players: u32) -> Self {
        let first_clear = |player: u32| {
            let mut seconds = 0.0;
            for tries in 1..=MOST_TRIES {
                let run = play(skill, stage, (stage * 1000 + player) * MOST_TRIES + tries, Aspect::PHONE);
                seconds += f64::from(run.tick() * TICK_MS) / 1000.0;
                if run.game().outcome() == Some(Outcome::Won) {
                    return FirstClear { tries, stars: run.game().stars(), seconds };
                }
            }
            FirstClear { tries: MOST_TRIES + 1, stars: 0, seconds }
        };
        Self((0..players).map(first_clear).collect())
    }

    pub fn median_tries(&self) -> u32 {
        let mut tries = Vec::from_iter(self.0.iter().map(|clear| clear.tries));
        tries.sort_unstable();
        tries[tries.len() / 2]
    }

    pub fn mean(&self, figure: fn(&FirstClear) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64
    }
}

/// The balance table, in Markdown. Each cell has the median and the mean of the tries, and the mean of the stars.
pub fn table(players: u32) -> String {
    let skills = [NOVICE, CASUAL, EXPERT, RANDOM];
    let mut table =
        format!("| Stage | Goal | {} |\n|---|---|---|---|---|---|\n", skills.map(|skill| skill.name).join(" | "));
    let mut totals = [(0.0, 0.0); 4];
    for (stage, (name, _)) in stages().zip(CAPTIONS) {
        let goal = Run::<Journey>::new(stage).game().goals()[0].kind;
        table += &format!("| {stage} {:?}: {name} | {goal} |", Land::at(stage));
        for (skill, (stars, minutes)) in skills.into_iter().zip(&mut totals) {
            // Those who never clear it are slow to simulate, and all alike.
            let first_two = Summary::of(skill, stage, 2);
            let is_hopeless = first_two.0.iter().all(|clear| clear.tries > MOST_TRIES);
            let summary = if is_hopeless { first_two } else { Summary::of(skill, stage, players) };
            let [tries, earned] = [summary.mean(|clear| clear.tries.into()), summary.mean(|clear| clear.stars.into())];
            (*stars, *minutes) = (*stars + earned, *minutes + summary.mean(|clear| clear.seconds) / 60.0);
            table += &match summary.median_tries() {
                median if median > MOST_TRIES => " gives up |".into(),
                median => format!(" {median} ({tries:.1}) tries, {earned:.1} ⭐ |"),
            };
        }
        table += "\n";
    }
    table + "| All | |" + &totals.map(|(stars, minutes)| format!(" {stars:.0} ⭐, {minutes:.0} min |")).concat() + "\n"
}
