//! Whether a match is fair, rewards the goal and stays open, on each arena.

use std::collections::BTreeMap;
use std::slice;

use games::Game;
use games::world::party::{Party, Rules};
use games::world::{SEATS, Seat};

use super::matches::{Fixture, Match, Round, percent, wins};
use super::player::Style;

/// In percent. For a game, a win is a first place in a round, which a tie or a team divides.
#[derive(Debug)]
pub struct Figures {
    /// Of four bots.
    pub seat_wins: [f64; SEATS],
    /// How often a bot outscores a player who only fights, and is not its mate, in a round. A tie is a failure.
    pub goal_beats_fight: f64,
    pub newcomer_wins: f64,
    pub idle_wins: f64,
}

pub struct Balance {
    pub matches: Figures,
    pub games: BTreeMap<&'static str, Figures>,
    /// How often the leader before the last round loses, in percent of the matches of four bots.
    pub leader_loses: f64,
}

type ByArena = [(&'static str, Balance)];

impl Balance {
    /// Of matches as they are played, from arena to arena.
    pub fn over(matches: u32) -> Self {
        Self::under(Party::newest_rules(), matches)
    }

    /// Of matches that stay on one arena.
    pub fn on_each_arena(matches: u32) -> Vec<(&'static str, Self)> {
        let rules = Party::newest_rules();
        let only = |arena| &*Box::leak(Box::new(Rules { arenas: slice::from_ref(arena), ..rules.clone() }));
        rules.arenas.iter().map(|arena| (arena.name, Self::under(only(arena), matches))).collect()
    }

    /// The seats' shares are the noisiest figures, so four bots play the most.
    fn under(rules: &'static Rules, matches: u32) -> Self {
        let bots = Fixture::new(rules, &[]).matches(matches);
        let [fighter, newcomer, idle] = [(Style::Fighter, 2), (Style::Newcomer, 2), (Style::Idle, 5)]
            .map(|(style, fewer)| Fixture::new(rules, &[style]).matches(matches.div_ceil(fewer)));
        let round_wins = |all: &[Match], game, seat| percent(rounds(all, Some(game)).map(|it| share_of_win(it, seat)));
        let beats = |game| percent(rounds(&fighter, game).flat_map(defeats));
        let of_game = |game| Figures {
            seat_wins: Seat::ALL.map(|seat| round_wins(&bots, game, seat)),
            goal_beats_fight: beats(Some(game)),
            newcomer_wins: round_wins(&newcomer, game, Seat::FIRST),
            idle_wins: round_wins(&idle, game, Seat::FIRST),
        };
        Self {
            matches: Figures {
                seat_wins: Seat::ALL.map(|seat| wins(&bots, seat)),
                goal_beats_fight: beats(None),
                newcomer_wins: wins(&newcomer, Seat::FIRST),
                idle_wins: wins(&idle, Seat::FIRST),
            },
            games: rules.games.iter().map(|game| (game.name, of_game(game.name))).collect(),
            leader_loses: percent(bots.iter().map(|one| (one.leader != one.winner).into())),
        }
    }

    pub fn table(arenas: &ByArena) -> String {
        let row = |(name, balance): &(_, Self)| {
            let Figures { seat_wins, newcomer_wins, idle_wins, .. } = balance.matches;
            let seats = seat_wins.map(|wins| format!("{wins:.0}")).join(", ");
            let beats = balance.games.values().map(|game| game.goal_beats_fight).fold(100.0, f64::min);
            let loses = balance.leader_loses;
            format!("| {name} | {seats} | {beats:.0} | {newcomer_wins:.0} | {idle_wins:.1} | {loses:.0} |\n")
        };
        let head = "| In % | Wins by seat | A bot beats the fighter | Newcomer wins | Idle wins | Leader loses |";
        format!("{head}\n|---|---|---|---|---|---|\n{}", String::from_iter(arenas.iter().map(row)))
    }

    pub fn games_table(arenas: &ByArena) -> String {
        let row = |game: &str| {
            let cells = arenas.iter().map(|(_, balance)| &balance.games[game]);
            let cell =
                |it: &Figures| format!(" {:.0}, {:.0}, {:.0} |", it.goal_beats_fight, it.newcomer_wins, it.idle_wins);
            format!("| {game} |{}\n", String::from_iter(cells.map(cell)))
        };
        let names = String::from_iter(arenas.iter().map(|(name, _)| format!(" {name} |")));
        let rows = String::from_iter(Party::newest_rules().games.iter().map(|game| row(game.name)));
        let rule = "---|".repeat(arenas.len() + 1);
        format!("| % of rounds: a bot beats the fighter, newcomer wins, idle wins |{names}\n|{rule}\n{rows}")
    }
}

fn rounds<'a>(matches: &'a [Match], game: Option<&'a str>) -> impl Iterator<Item = &'a Round> {
    matches.iter().flat_map(|one| &one.rounds).filter(move |round| game.is_none_or(|game| game == round.game))
}

/// For each of the first seat's opponents, 1 if it scored more.
fn defeats(round: &Round) -> impl Iterator<Item = f64> {
    let opponents = Seat::ALL.into_iter().skip(1).filter(|&seat| Some(seat) != round.mate);
    opponents.map(|seat| (round.scores[seat.index()] > round.scores[0]).into())
}

fn share_of_win(Round { scores, .. }: &Round, seat: Seat) -> f64 {
    let own = scores[seat.index()];
    let sharers = scores.iter().filter(|&&score| score == own).count();
    if scores.iter().all(|&score| score <= own) { 1.0 / sharers as f64 } else { 0.0 }
}
