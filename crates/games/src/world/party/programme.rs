//! Which games a match has, and on which arenas.

use super::field::Fixture;
use super::{Choice, Field, GameSet, Layout, Minigame, Round, Rules, Runner, Standings};
use crate::world::{SEATS, SECOND};
use crate::{Corner, Dice, Seed, Stream};

/// So many games of the last match may come again while others are still to be had.
const MOST_ENCORES: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Programme {
    pub rules: &'static Rules,
    pub seed: Seed,
    pub choice: Choice,
    /// Where each seat starts, except in a round for teams.
    pub corners: [Corner; SEATS],
    /// Each round's game, by its position in the rules' list, and its arena.
    pub rounds: Vec<(usize, &'static Layout)>,
}

impl Programme {
    /// Returns it with the dice as the draw has left them, for the match to go on with.
    pub fn draw(rules: &'static Rules, seed: Seed, choice: Choice, corners: [Corner; SEATS]) -> (Self, Dice) {
        let mut dice = Dice::new(seed, Stream::Spawns);
        let games = draw_games(rules, choice, &mut dice);
        let arenas = draw_arenas(rules, choice, &mut Dice::new(seed, Stream::Terrain));
        (Self { rules, seed, choice, corners, rounds: games.into_iter().zip(arenas).collect() }, dice)
    }

    pub fn game(&self, round: usize) -> &'static Minigame {
        self.rules.games[self.rounds[round].0]
    }

    pub fn games(&self) -> GameSet {
        self.rounds.iter().fold(GameSet::default(), |games, &(game, _)| games.with(game))
    }

    /// Sets up the first round that has no points in `standings`.
    pub fn begin(&self, standings: &Standings, runners: [Runner; SEATS], dice: Dice) -> (Field, Box<dyn Round>) {
        let (game, layout) = (self.game(standings.rounds.len()), self.rounds[standings.rounds.len()].1);
        let fixture = Fixture {
            layout,
            length: game.seconds * SECOND,
            has_teams: game.is_for_teams,
            strength: self.choice.bots,
            corners: self.corners,
            order: standings.order(),
        };
        let mut field = Field::new(&self.rules.tuning, fixture, runners, dice);
        let round = (game.start)(&mut field);
        (field, round)
    }
}

/// No game comes twice until all that are allowed have come, and none twice running.
fn draw_games(rules: &Rules, Choice { games, last, .. }: Choice, dice: &mut Dice) -> Vec<usize> {
    let all = 0..rules.games.len();
    let allowed = if all.clone().any(|game| games.has(game)) { games } else { GameSet(u16::MAX) };
    let allowed = Vec::from_iter(all.filter(|&game| allowed.has(game)));
    draw(rules.tuning.weights.len(), Vec::new(), &allowed, dice, |drawn, game| {
        last.has(game) && drawn.iter().filter(|&&game| last.has(game)).count() >= MOST_ENCORES
    })
}

/// Arenas come round in the same way. A first match opens on the first that the rules list.
fn draw_arenas(rules: &Rules, choice: Choice, dice: &mut Dice) -> Vec<&'static Layout> {
    let (opening, all) = (Vec::from_iter(choice.last.is_empty().then_some(0)), Vec::from_iter(0..rules.arenas.len()));
    let drawn = draw(rules.tuning.weights.len(), opening, &all, dice, |_, _| false);
    drawn.into_iter().map(|arena| rules.arenas[arena]).collect()
}

/// Fills `drawn` up to `count` from `pool`, each time with one of those that have been seen least.
fn draw(
    count: usize,
    mut drawn: Vec<usize>,
    pool: &[usize],
    dice: &mut Dice,
    is_stale: impl Fn(&[usize], usize) -> bool,
) -> Vec<usize> {
    while drawn.len() < count {
        let wear = |one: usize| {
            (drawn.iter().filter(|&&other| other == one).count(), drawn.last() == Some(&one), is_stale(&drawn, one))
        };
        let least = pool.iter().map(|&one| wear(one)).min();
        let freshest = Vec::from_iter(pool.iter().copied().filter(|&one| Some(wear(one)) == least));
        drawn.push(dice.pick(&freshest));
    }
    drawn
}
