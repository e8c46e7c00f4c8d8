//! A room's match, with every input kept for whoever comes late.

use games::world::party::{Input, Party};
use games::{Game, Recording, SeedCode, Tick, tape};

/// Inputs are most of a room's memory, and take under half the room as a tape. They are packed this many at a time.
const PACKED_AT_ONCE: usize = 128;

pub(super) struct Journal {
    code: SeedCode,
    party: Party,
    ticks: Tick,
    tapes: Vec<Box<[u8]>>,
    /// Those after the last tape.
    recent: Vec<(Tick, Input)>,
    /// How many of those have been taken as news.
    told: usize,
}

impl Journal {
    /// `None` if this build does not know those rules.
    pub fn open(code: SeedCode) -> Option<Self> {
        let party = Party::new(Party::rules(code.rules)?, code.seed);
        Some(Self { code, party, ticks: 0, tapes: Vec::new(), recent: Vec::new(), told: 0 })
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    pub fn ticks(&self) -> Tick {
        self.ticks
    }

    pub fn apply(&mut self, input: Input) {
        self.recent.push((self.ticks, input));
        self.party.apply(input, &mut Vec::new());
    }

    /// The match must not be over.
    pub fn step(&mut self) {
        self.ticks += 1;
        self.party.step(&mut Vec::new());
    }

    /// The inputs since the last call.
    pub fn take_news(&mut self) -> Vec<(Tick, Input)> {
        let news = self.recent[self.told..].to_vec();
        if self.recent.len() >= PACKED_AT_ONCE {
            self.tapes.push(tape(0, &std::mem::take(&mut self.recent)).into());
        }
        self.told = self.recent.len();
        news
    }

    /// From the first.
    pub fn inputs(&self) -> Vec<(Tick, Input)> {
        let unpack = |tape| Recording::from_tape(self.code, self.ticks, tape).expect("the journal wrote it").inputs;
        self.tapes.iter().flat_map(|tape| unpack(tape)).chain(self.recent.iter().copied()).collect()
    }
}

#[cfg(test)]
mod tests {
    use games::world::Seat;
    use games::world::party::Order;

    use super::*;

    #[test]
    fn every_input_is_news_once_and_is_still_there_after_it_has_been_packed() {
        let mut journal = Journal::open(SeedCode { rules: 2, seed: 7 }).unwrap();
        let (mut given, mut news) = (Vec::new(), Vec::new());
        for tick in 0..500 {
            let input = Input { seat: Seat::ALL[tick as usize % 4], order: Order::Dash };
            given.push((tick, input));
            journal.apply(input);
            journal.step();
            if tick % 3 == 1 {
                news.append(&mut journal.take_news());
            }
        }
        assert_eq!(journal.tapes.len(), 3);
        assert_eq!((&news, &journal.inputs()), (&given, &given));
    }
}
