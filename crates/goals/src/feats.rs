//! The things that a mission can ask for.

use games::Game;
use games::world::Seat;
use serde::Serialize;
use ts_rs::TS;

/// Something that is counted through a run. The page has the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Feat {
    /// One for a run that scores.
    Runs,
    /// The same, for a daily challenge. Each mode's counts once a day, however often it is played.
    Dailies,
    /// The highest that it has been. In Roam, of one life.
    Score,

    Catches,
    Golds,
    /// Catches in a row with no spike.
    SafeStreak,
    /// Catches in a row with no spike and no tap on empty sky.
    SureStreak,
    /// Gold ones in a row, with no other emoji between them.
    GoldStreak,
    Bonuses,
    BonusKinds,
    Level,
    /// Spikes cleared by one 🧨.
    Blast,
    /// Catches during one 🚀.
    RocketCatches,
    /// Catches during one 📦.
    ParcelCatches,
    Combo,
    Frenzies,
    /// Catches in Rush's last five seconds.
    FinaleCatches,
    /// In percent, at the end of a Rush with at least 50 catches.
    Accuracy,
    /// One for a stage that is cleared.
    Clears,
    /// The same, with every heart.
    UnhurtClears,
    ThreeStarClears,
    Bosses,
    Dishes,
    /// Shells and clouds that were tapped away.
    Uncovered,
    /// One for the run with which a maker first clears their own stage.
    Proofs,

    Pipes,
    /// One for a flight that earns any medal.
    Medals,
    /// Those picked up in flight.
    Stars,
    /// Stars in a row with none passed by.
    StarStreak,
    /// The number of the furthest stretch reached.
    Stretches,
    Shields,

    Meals,
    FoodKinds,
    Hunts,
    SpeciesKinds,
    KnockOuts,
    /// In one life.
    KnockOutStreak,
    HatKnockOuts,
    FistKnockOuts,
    /// Those that have hurt another figure, fists among them.
    WeaponKinds,
    /// Picked up and worn at once.
    Garments,
    Stamps,

    Barges,
    /// The crown from a head, or a fruit from a basket.
    Thefts,
    PowerUps,
    /// Rivals who were barged over an edge.
    Topples,
    IceBarges,
    /// Rivals who were out before the player, in Meteors.
    Outlasted,
    Flags,
    /// Those of the player's team.
    Goals,
    Gems,
    /// Those that the player was on when the bell rang.
    Chairs,
    /// First places in a round, shared ones too, unless all four share it.
    RoundWins,
    MatchWins,
}

const COUNT: usize = Feat::MatchWins as usize + 1;

/// What one run has done so far.
#[derive(Clone, Copy, Debug)]
pub struct Feats {
    best: [u32; COUNT],
    /// The streak in progress, a bit for each kind that has been met, or each seat's count.
    current: [u32; COUNT],
}

/// A game whose feats can be read from its events and its state.
pub trait Watched: Game {
    /// `self` is the state soon after the event.
    fn note(&self, event: &Self::Event, feats: &mut Feats);
    fn note_state(&self, _feats: &mut Feats) {}
}

impl Default for Feats {
    fn default() -> Self {
        Self { best: [0; COUNT], current: [0; COUNT] }
    }
}

impl Feats {
    /// It never falls.
    pub fn of(&self, feat: Feat) -> u32 {
        self.best[feat as usize]
    }

    /// `events` are those since the last call.
    pub fn follow<G: Watched>(&mut self, game: &G, events: &[G::Event]) {
        events.iter().for_each(|event| game.note(event, self));
        game.note_state(self);
        self.reach(Feat::Score, game.score().try_into().unwrap_or(u32::MAX));
    }

    /// Those of a match: for each feat, the better of two players', and never their sum.
    pub fn best_of(self, other: Self) -> Self {
        Self { best: std::array::from_fn(|feat| self.best[feat].max(other.best[feat])), ..Self::default() }
    }

    /// A game cannot tell that its stage is the player's own.
    pub fn note_proof(&mut self) {
        self.reach(Feat::Proofs, 1);
    }

    /// Whether any has risen since the run had those.
    pub fn is_beyond(&self, earlier: &Self) -> bool {
        self.best != earlier.best
    }

    /// For a run that may go on in another page.
    pub fn numbers(&self) -> Vec<u32> {
        [self.best, self.current].concat()
    }

    /// Those of a build with another list of feats are dropped.
    pub fn resume(numbers: &[u32]) -> Self {
        if let (&[best, current], []) = numbers.as_chunks() { Self { best, current } } else { Self::default() }
    }

    pub(crate) fn reach(&mut self, feat: Feat, value: u32) {
        self.best[feat as usize] = self.of(feat).max(value);
    }

    pub(crate) fn add(&mut self, feat: Feat) {
        self.current[feat as usize] += 1;
        self.reach(feat, self.current[feat as usize]);
    }

    pub(crate) fn add_if(&mut self, feat: Feat, counts: bool) {
        if counts {
            self.add(feat);
        }
    }

    /// Counts each seat apart, in a byte of its own. The feat is the highest of them.
    pub(crate) fn add_for(&mut self, seat: Seat, feat: Feat, more: u32) {
        let mut counts = self.current[feat as usize].to_le_bytes();
        counts[seat.index()] = counts[seat.index()].saturating_add(more.try_into().unwrap_or(u8::MAX));
        self.current[feat as usize] = u32::from_le_bytes(counts);
        self.reach(feat, counts[seat.index()].into());
    }

    pub(crate) fn break_streak(&mut self, feat: Feat) {
        self.current[feat as usize] = 0;
    }

    pub(crate) fn meet_kind(&mut self, feat: Feat, kind: u8) {
        self.current[feat as usize] |= 1 << kind;
        self.reach(feat, self.current[feat as usize].count_ones());
    }
}
