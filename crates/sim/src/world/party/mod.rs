//! Party, played by its bots and by simulated people.

mod player;

use std::collections::BTreeMap;
use std::fmt::Write;

use games::world::party::{Input, Order, Party, Phase};
use games::world::{Driver, SEATS, Seat};
use games::{Game, Run, Seed};
pub use player::{Player, Style};

use crate::visit::{Played, Visit};

pub(super) fn visit(visit: Visit) -> Played {
    let mut player = Player::new(Style::Newcomer, visit.luck);
    visit.play_to_end::<Party, _>(|game, tick| player.act(game, tick)).1
}

/// How one match went.
struct Match {
    /// Each round's game and scores.
    rounds: Vec<(&'static str, [u32; SEATS])>,
    leader_after_two: Seat,
    winner: Seat,
}

/// In percent. For a game, a win is a first place in a round, which a tie divides.
#[derive(Debug, Default)]
pub struct Figures {
    /// Of four bots.
    pub seat_wins: [f64; SEATS],
    /// How often a bot outscores a player who only fights, in a round. A tie is a failure.
    pub goal_beats_fight: f64,
    pub newcomer_wins: f64,
    pub idle_wins: f64,
}

pub struct Balance {
    pub matches: Figures,
    pub games: BTreeMap<&'static str, Figures>,
    /// In percent of the matches of four bots.
    pub leader_loses: f64,
}

/// With no style, a bot has the first seat too.
fn play(style: Option<Style>, seed: Seed) -> Match {
    let (mut run, mut player) = (Run::<Party>::new(seed), style.map(|style| Player::new(style, seed)));
    if player.is_none() {
        run.apply(Input { seat: Seat::FIRST, order: Order::Seat(Driver::Bot, run.game().name(Seat::FIRST)) });
    }
    let (mut rounds, mut leader_after_two) = (Vec::new(), Seat::FIRST);
    while run.game().outcome().is_none() {
        let inputs = player.as_mut().map(|player| player.act(run.game(), run.tick()));
        inputs.into_iter().flatten().for_each(|input| run.apply(input));
        run.advance_to(run.tick() + 1);
        let party = run.game();
        if party.phase == Phase::Tally && rounds.len() == party.round_index {
            rounds.push((party.minigame().name, party.round().scores()));
            leader_after_two = if rounds.len() == 2 { party.standings.order()[0] } else { leader_after_two };
        }
    }
    Match { rounds, leader_after_two, winner: run.game().standings.order()[0] }
}

impl Balance {
    /// Each kind of player plays seeds 1 to `matches`.
    pub fn over(matches: u32) -> Self {
        let styles = [None, Some(Style::Fighter), Some(Style::Newcomer), Some(Style::Idle)];
        let [bots, fighter, newcomer, idle] =
            styles.map(|style| Vec::from_iter((1..=matches).map(|seed| play(style, seed))));
        let match_wins = |all: &[Match], seat| percent(all.iter().map(|one| (one.winner == seat).into()));
        let round_wins =
            |all: &[Match], game, seat: Seat| percent(rounds(all, Some(game)).map(|scores| share_of_win(scores, seat)));
        let beats =
            |game| percent(rounds(&fighter, game).flat_map(|[fight, bots @ ..]| bots.map(|bot| (bot > fight).into())));
        let of_game = |game| Figures {
            seat_wins: Seat::ALL.map(|seat| round_wins(&bots, game, seat)),
            goal_beats_fight: beats(Some(game)),
            newcomer_wins: round_wins(&newcomer, game, Seat::FIRST),
            idle_wins: round_wins(&idle, game, Seat::FIRST),
        };
        Self {
            matches: Figures {
                seat_wins: Seat::ALL.map(|seat| match_wins(&bots, seat)),
                goal_beats_fight: beats(None),
                newcomer_wins: match_wins(&newcomer, Seat::FIRST),
                idle_wins: match_wins(&idle, Seat::FIRST),
            },
            games: Party::newest_rules().games.iter().map(|game| (game.name, of_game(game.name))).collect(),
            leader_loses: percent(bots.iter().map(|one| (one.leader_after_two != one.winner).into())),
        }
    }

    /// The one in docs/balance.md.
    pub fn table(&self) -> String {
        let mut table = String::from(
            "| In % | Wins, by seat | A bot beats a fighter | Newcomer wins | Idle player wins |\n|---|---|---|---|---|\n",
        );
        for (name, figures) in self.games.iter().chain([(&"whole matches", &self.matches)]) {
            let Figures { seat_wins, goal_beats_fight, newcomer_wins, idle_wins } = figures;
            let seats = seat_wins.map(|wins| format!("{wins:.0}")).join(", ");
            writeln!(table, "| {name} | {seats} | {goal_beats_fight:.0} | {newcomer_wins:.0} | {idle_wins:.1} |").ok();
        }
        format!("{table}\nThe leader after two rounds loses {:.0}% of matches.\n", self.leader_loses)
    }
}

fn rounds(matches: &[Match], game: Option<&str>) -> impl Iterator<Item = [u32; SEATS]> {
    let all = matches.iter().flat_map(|one| &one.rounds);
    all.filter(move |(name, _)| game.is_none_or(|game| game == *name)).map(|&(_, scores)| scores)
}

fn share_of_win(scores: [u32; SEATS], seat: Seat) -> f64 {
    let own = scores[seat.index()];
    let sharers = scores.iter().filter(|&&score| score == own).count();
    if scores.iter().all(|&score| score <= own) { 1.0 / sharers as f64 } else { 0.0 }
}

fn percent(shares: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = shares.fold((0.0, 0.0), |(count, sum), share| (count + 1.0, sum + share));
    100.0 * sum / count
}
