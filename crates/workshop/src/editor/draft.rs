//! One step in a stage's history, and the changes to its rows.

use games::catch::journey::made::Made;
use games::catch::journey::stage::Stage;

use super::card::{Card, CardAt, CardRow};

/// A method that gives `None` may have done half of its work, so each edit is tried on a copy.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub made: Made,
    pub chosen: CardAt,
    /// For each row, a number for each card, which follows it wherever it goes.
    keys: [Vec<u32>; CardRow::ALL.len()],
    next_key: u32,
    /// The waves that have made way for a boss, with their places and keys.
    aside: Vec<(CardAt, (u32, Card))>,
}

impl Draft {
    pub fn new(made: Made) -> Self {
        let mut numbers = 0..;
        let keys = CardRow::ALL.map(|row| {
            let cards = (0..).map_while(|index| Card::read(&made.stage, row.at(index)));
            Vec::from_iter(cards.zip(&mut numbers).map(|(_, key)| key))
        });
        let mut draft = Self { made, chosen: CardRow::Waves.at(0), keys, next_key: numbers.start, aside: Vec::new() };
        draft.choose_near(CardRow::Phases.at(0));
        draft
    }

    pub fn stage(&self) -> &Stage {
        &self.made.stage
    }

    pub fn keys(&self, row: CardRow) -> &[u32] {
        &self.keys[row as usize]
    }

    pub fn count(&self, row: CardRow) -> usize {
        self.keys(row).len()
    }

    pub fn has_same_cards(&self, other: &Self) -> bool {
        self.keys == other.keys
    }

    /// It differs for each new card, and so gives them their variety.
    pub fn next_key(&self) -> usize {
        self.next_key as usize
    }

    pub fn card(&self) -> Option<Card> {
        Card::read(self.stage(), self.chosen)
    }

    pub fn change_card(&mut self, change: impl FnOnce(&mut Card) -> Option<()>) -> Option<()> {
        let mut card = Card::take(&mut self.made.stage, self.chosen)?;
        change(&mut card)?;
        card.insert(&mut self.made.stage, self.chosen)
    }

    /// At the end of the row. Returns where that is.
    pub fn push(&mut self, row: CardRow, card: Card) -> Option<CardAt> {
        let at = row.at(self.count(row));
        self.insert_new(at, card).map(|()| at)
    }

    /// The finale's copy is the last wave.
    pub fn copy(&mut self) -> Option<()> {
        let to = match self.chosen {
            CardAt { row: CardRow::Finale, .. } => CardRow::Waves.at(self.count(CardRow::Waves)),
            CardAt { row, index } => row.at(index + 1),
        };
        self.insert_new(to, self.card()?)?;
        self.chosen = to;
        Some(())
    }

    pub fn remove(&mut self) -> Option<()> {
        self.take(self.chosen)?;
        self.choose_near(self.chosen);
        Some(())
    }

    pub fn clear(&mut self, row: CardRow) {
        while self.take(row.at(0)).is_some() {}
    }

    pub fn set_waves_aside(&mut self) {
        for row in CardRow::ALL.into_iter().filter(|row| row.has_waves()) {
            for index in 0..self.count(row) {
                let card = self.take(row.at(0));
                self.aside.extend(card.map(|card| (row.at(index), card)));
            }
        }
    }

    /// If other waves have been added since, only the finale comes back.
    pub fn bring_waves_back(&mut self) -> Option<()> {
        let has_others = self.count(CardRow::Waves) + self.count(CardRow::Also) > 0;
        let aside = std::mem::take(&mut self.aside).into_iter();
        aside
            .filter(|(at, _)| !has_others || at.row == CardRow::Finale)
            .try_for_each(|(at, card)| self.insert(at, card))
    }

    pub fn move_card(&mut self, from: CardAt, to: CardAt) -> Option<()> {
        let moved = self.take(from)?;
        if from.row != to.row && [from.row, to.row].contains(&CardRow::Finale) {
            let other = self.take(to)?;
            self.insert(from, other)?;
        }
        self.chosen = to;
        self.insert(to, moved)
    }

    /// Chooses that card, or else the last of its row, or else the first that there is.
    pub fn choose_near(&mut self, CardAt { row, index }: CardAt) {
        let in_row = self.count(row).checked_sub(1).map(|last| row.at(index.min(last)));
        let first = || CardRow::ALL.into_iter().find(|&row| self.count(row) > 0).map(|row| row.at(0));
        self.chosen = in_row.or_else(first).unwrap_or(self.chosen);
    }

    fn insert_new(&mut self, at: CardAt, card: Card) -> Option<()> {
        self.next_key += 1;
        self.insert(at, (self.next_key - 1, card))
    }

    fn insert(&mut self, at: CardAt, (key, card): (u32, Card)) -> Option<()> {
        if at.index > self.count(at.row) {
            return None;
        }
        card.insert(&mut self.made.stage, at)?;
        self.keys[at.row as usize].insert(at.index, key);
        Some(())
    }

    fn take(&mut self, at: CardAt) -> Option<(u32, Card)> {
        let card = Card::take(&mut self.made.stage, at)?;
        Some((self.keys[at.row as usize].remove(at.index), card))
    }
}
