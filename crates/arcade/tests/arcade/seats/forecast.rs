//! How steadily a match is drawn on a line with a round trip of 150 ms, which may lose messages.

use games::Game;
use games::world::party::{GameSet, Party, Phase, Presence, Prop, PropPlace, Strength};
use games::world::{Seat, Spot, TILE};
use net::Authority;

use super::line::Line;
use crate::*;

/// Where some things were at each tick. `None` is a figure that is away.
#[derive(Default)]
struct Tracks(Vec<Vec<Option<Spot>>>);

impl Tracks {
    /// The mean change of velocity from one tick to the next, leaving out the leaps that the rules make.
    fn shake(&self) -> f64 {
        let change = |ticks: &[Vec<Option<Spot>>], thing: usize| {
            let [a, b, c] = [0, 1, 2].map(|tick| ticks[tick].get(thing).copied().flatten());
            let ((x, y), (next_x, next_y)) = (a?.offset_to(b?), b?.offset_to(c?));
            Some(f64::from((next_x - x).pow(2) + (next_y - y).pow(2)).sqrt()).filter(|&it| it < 3.0 * f64::from(TILE))
        };
        let all = self.0.windows(3).flat_map(|ticks| (0..ticks[0].len()).filter_map(move |thing| change(ticks, thing)));
        let changes = Vec::from_iter(all);
        changes.iter().sum::<f64>() / changes.len() as f64
    }

    fn falls(&self) -> usize {
        let falls = |ticks: &[Vec<Option<Spot>>]| {
            ticks[0].iter().zip(&ticks[1]).filter(|(was, now)| was.is_some() && now.is_none()).count()
        };
        self.0.windows(2).map(falls).sum()
    }
}

#[derive(Default)]
struct Film {
    figures: Tracks,
    balls: Tracks,
}

impl Film {
    fn add(&mut self, figures: [(Spot, Presence); 4], props: &[Prop]) {
        let ball = |prop: &Prop| if let PropPlace::Ball { at, .. } = prop.place { Some(Some(at)) } else { None };
        self.figures.0.push(figures.map(|(at, presence)| (presence == Presence::Here).then_some(at)).into());
        self.balls.0.push(props.iter().filter_map(ball).collect());
    }
}

/// One round as the room played it, and as the first of its people saw it.
fn film_round(line: &mut Line) -> [Film; 2] {
    let [mut truth, mut seen] = <[Film; 2]>::default();
    while line.room.party().phase == Phase::Play {
        line.tick();
        let (party, scene) = (line.room.party(), line.guests[0].visitor.party_scene());
        truth.add(party.field.runners.map(|it| (it.at, it.presence)), &party.round().props(&party.field));
        seen.add(scene.players.map(|it| (it.at, it.presence)), &scene.props);
    }
    [truth, seen]
}

/// A match of football. Returns how much more the figures and the balls shook than in the room, on the worst arena for
/// each, and how many falls there were in the room and on the screen.
fn watch(people: usize, loss: u32) -> ([f64; 2], [usize; 2]) {
    let mut line: Line = Line::with(people, 1, true);
    let football = Party::newest_rules().games.iter().position(|game| game.name == "football").unwrap();
    line.room.choose(Seat::FIRST, GameSet::default().with(football), Strength::Hard).unwrap();
    line.guests[0].visitor.press(Action::Start);
    line.guests.iter_mut().for_each(|guest| guest.loss = loss);
    let ([mut figures, mut balls], mut falls) = ([0.0_f64; 2], [0; 2]);
    for round in 1..=5 {
        line.reach(round, Phase::Play);
        let [truth, seen] = film_round(&mut line);
        figures = figures.max(seen.figures.shake() / truth.figures.shake());
        balls = balls.max(seen.balls.shake() / truth.balls.shake());
        falls = [falls[0] + truth.figures.falls(), falls[1] + seen.figures.falls()];
    }
    ([figures, balls], falls)
}

#[test]
fn with_losses_but_nobody_else_to_guess_at_the_picture_is_nearly_as_steady_as_the_room_on_every_arena() {
    let (shakes, [falls, shown]) = watch(1, 2);
    assert!(
        shakes.iter().all(|&shake| shake < 1.4) && falls > 0 && shown <= falls + 3,
        "{shakes:?}, {shown} of {falls}"
    );
}

#[test]
fn with_a_rival_who_never_stops_dashing_too_the_shaking_is_bounded_and_few_falls_are_false() {
    let ([figures, balls], [falls, shown]) = watch(2, 2);
    assert!(figures < 2.8 && balls < 1.7 && shown <= falls * 3 / 2 + 3, "{figures}, {balls}, {shown} of {falls}");
}
