//! One run by a simulated person who is after a mission.

use games::{Run, Seed, Tick};
use goals::{Feat, Feats, Watched};

/// In seconds.
pub const SHORTEST_VISIT: u32 = 60;

#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub seed: Seed,
    /// Gives the player's errors.
    pub luck: Seed,
    /// It changes how they play only in Roam.
    pub wanted: Feat,
    /// A run with no clock of its own is left once it has lasted [`SHORTEST_VISIT`] and this holds.
    pub is_enough: &'a dyn Fn(&Feats) -> bool,
}

/// What a run came to.
#[derive(Default)]
pub struct Played {
    pub feats: Feats,
    pub seconds: f64,
    pub score: u64,
    pub stage_stars: u8,
    /// In Catch, how many of each emoji. They give stickers and hats.
    pub caught: Vec<(&'static str, u32)>,
}

impl Visit<'_> {
    pub fn play_to_end<G: Watched, Inputs: IntoIterator<Item = G::Input>>(
        self,
        act: impl FnMut(&G, Tick) -> Inputs,
    ) -> (Run<G>, Played) {
        Visit { is_enough: &|_| false, ..self }.play_until_enough(act)
    }

    pub fn play_until_enough<G: Watched, Inputs: IntoIterator<Item = G::Input>>(
        self,
        act: impl FnMut(&G, Tick) -> Inputs,
    ) -> (Run<G>, Played) {
        self.play(Run::new(self.seed), act)
    }

    /// The same, for a run that its seed alone does not give.
    pub fn play<G: Watched, Inputs: IntoIterator<Item = G::Input>>(
        self,
        mut run: Run<G>,
        mut act: impl FnMut(&G, Tick) -> Inputs,
    ) -> (Run<G>, Played) {
        let mut feats = Feats::default();
        let shortest = SHORTEST_VISIT * G::TICKS_PER_SECOND;
        while run.game().outcome().is_none() && (run.tick() < shortest || !(self.is_enough)(&feats)) {
            act(run.game(), run.tick()).into_iter().for_each(|input| run.apply(input));
            run.advance_to(run.tick() + 1);
            let events = run.take_events();
            feats.follow(run.game(), &events);
        }
        let seconds = f64::from(run.tick()) / f64::from(G::TICKS_PER_SECOND);
        let played = Played { feats, seconds, score: run.game().score(), ..Played::default() };
        (run, played)
    }
}
