//! One simulated person, who plays every mode.

use games::catch::journey::{self, Journey};
use games::catch::rush::Rush;
use games::catch::{Catch, Kind};
use games::flap::trek::Trek;
use games::flap::{self, Flap};
use games::world::party::Party;
use games::{Game, GameId, Run, RunId, Seed, Tick};
use goals::{Feat, Feats, Watched};

use crate::catch::{self, rush};
use crate::flap::Visible;
use crate::world;

/// In seconds. Only World, which has no end, needs a longest.
const SHORTEST_VISIT: u32 = 60;
const LONGEST_VISIT: u32 = 180;

/// Each mode's player of one skill. World has only its newcomer.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub name: &'static str,
    catch: rush::Hand,
    flap: crate::flap::Skill,
}

pub const NOVICE: Player = Player { name: "novice", catch: rush::NOVICE, flap: crate::flap::NOVICE };
pub const CASUAL: Player = Player { name: "casual", catch: rush::CASUAL, flap: crate::flap::CASUAL };
pub const EXPERT: Player = Player { name: "expert", catch: rush::EXPERT, flap: crate::flap::EXPERT };
pub const PLAYERS: [Player; 3] = [NOVICE, CASUAL, EXPERT];

/// What a run came to.
#[derive(Default)]
pub struct Played {
    pub feats: Feats,
    pub seconds: f64,
    pub score: u64,
    pub stage_stars: u8,
    /// In Classic Catch.
    pub stickers: Vec<&'static str>,
}

impl Player {
    /// `luck` gives the player's errors. A run with no clock of its own is left once it has lasted a minute and
    /// `is_enough`. `wanted` changes how they play only in World.
    pub fn play(self, id: RunId, luck: Seed, wanted: Feat, is_enough: impl Fn(&Feats) -> bool) -> Played {
        match (id.mode.game, id.mode.name) {
            (GameId::Catch, "rush") => {
                let mut player = rush::Player::new(self.catch, luck);
                follow::<Rush, _>(id, |game, _| player.act(game), |_| false).1
            }
            (GameId::Catch, "journey") => {
                let mut player = catch::journey::Player::new(self.catch.skill, luck);
                let act = |game: &Journey, tick| -> Option<journey::Input> { player.act(game, tick) };
                let (run, played) = follow(id, act, |_| false);
                Played { stage_stars: run.game().stars(), ..played }
            }
            (GameId::Catch, _) => {
                let mut player = catch::Player::new(self.catch.skill, luck);
                let (run, played) = follow::<Catch, _>(id, |game, tick| player.act(game, tick), is_enough);
                let good = run.game().caught().filter(|(emoji, _)| emoji.kind() == Kind::Good);
                Played { stickers: good.map(|(emoji, _)| emoji.character()).collect(), ..played }
            }
            (GameId::Flap, "trek") => self.fly::<Trek>(id, luck, is_enough),
            (GameId::Flap, _) => self.fly::<Flap>(id, luck, is_enough),
            (GameId::World, "party") => {
                let mut player = world::party::Player::new(world::party::Style::Newcomer, luck);
                follow::<Party, _>(id, |game, tick| player.act(game, tick), |_| false).1
            }
            (GameId::World, _) => {
                let (feats, seconds) = world::pursue(id.seed, wanted, SHORTEST_VISIT..LONGEST_VISIT, is_enough);
                Played { feats, seconds, score: feats.of(Feat::Score).into(), ..Played::default() }
            }
        }
    }

    fn fly<G: Visible + Watched>(self, id: RunId, luck: Seed, is_enough: impl Fn(&Feats) -> bool) -> Played {
        let mut player = crate::flap::Player::new(self.flap, luck);
        follow::<G, _>(id, |game, _| player.should_flap(game).then_some(flap::Input::Flap), is_enough).1
    }
}

fn follow<G: Watched, Inputs: IntoIterator<Item = G::Input>>(
    id: RunId,
    mut act: impl FnMut(&G, Tick) -> Inputs,
    is_enough: impl Fn(&Feats) -> bool,
) -> (Run<G>, Played) {
    let (mut run, mut feats) = (Run::<G>::new(id.seed), Feats::default());
    while run.game().outcome().is_none() && (run.tick() < SHORTEST_VISIT * G::TICKS_PER_SECOND || !is_enough(&feats)) {
        act(run.game(), run.tick()).into_iter().for_each(|input| run.apply(input));
        run.advance_to(run.tick() + 1);
        let events = run.take_events();
        feats.follow(run.game(), &events);
    }
    let seconds = f64::from(run.tick()) / f64::from(G::TICKS_PER_SECOND);
    let played = Played { feats, seconds, score: Game::score(run.game()), ..Played::default() };
    (run, played)
}
