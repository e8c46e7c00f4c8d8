use games::Day;
use serde::{Deserialize, Serialize};

use crate::merge::Merge;
use crate::time::Moment;

/// Of each mode. A board closes within three days, so the rest are there to tell the player what became of them.
const MOST_DAYS: usize = 10;

/// How the player's runs of one daily stand with its board. Of two copies the greater wins, field by field in this order.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Delivery {
    /// By `Mode::key`.
    pub mode: String,
    pub day: Day,
    /// The latest start and the highest score of the runs that have been noted. No run is queued twice.
    began: Moment,
    highest: u64,
    /// Counts the changes to what follows.
    revision: u32,
    /// Of the run that is queued, or that last was.
    score: u64,
    /// That run's replay in base64, until the board has it or has refused it.
    file: String,
    /// The latest: the run's score, the name of the reason, and whether the player has been told.
    refusal: Option<(u64, String, bool)>,
}

/// A [`Delivery`]'s fields, in order. A list takes less code to read than an object does.
type Stored = (String, Day, Moment, u64, u32, u64, String, Option<(u64, String, bool)>);

impl From<Stored> for Delivery {
    fn from((mode, day, began, highest, revision, score, file, refusal): Stored) -> Self {
        Self { mode, day, began, highest, revision, score, file, refusal }
    }
}

impl From<Delivery> for Stored {
    fn from(Delivery { mode, day, began, highest, revision, score, file, refusal }: Delivery) -> Self {
        (mode, day, began, highest, revision, score, file, refusal)
    }
}

impl Delivery {
    pub fn has_noted(&self, began: Moment, score: u64) -> bool {
        began <= self.began && score <= self.highest
    }

    /// The score and the file of the run that has yet to be sent.
    pub fn queued(&self) -> Option<(u64, &str)> {
        (!self.file.is_empty()).then_some((self.score, &self.file))
    }

    /// A run that is queued already gives way only to a better one.
    pub fn queue(&mut self, score: u64, file: String) {
        if self.queued().is_none_or(|(queued, _)| score > queued) {
            (self.score, self.file) = (score, file);
            self.revision = self.revision.saturating_add(1);
        }
    }

    /// The queued run is never to be sent again, even if the board comes to lack it: another device may have removed it.
    pub fn settle(&mut self) {
        if !std::mem::take(&mut self.file).is_empty() {
            self.refusal.take_if(|(score, ..)| *score == self.score);
            self.revision = self.revision.saturating_add(1);
        }
    }

    pub fn refuse(&mut self, reason: String) {
        self.settle();
        self.refusal = Some((self.score, reason, false));
    }

    /// The score and the reason, if the last run to leave the queue was refused.
    pub fn refusal(&self) -> Option<(u64, &str)> {
        let (score, reason, _) = self.refusal.as_ref()?;
        (*score == self.score && self.file.is_empty()).then_some((*score, reason))
    }

    /// The same for any run, until the player has been told.
    pub fn untold_refusal(&self) -> Option<(u64, &str)> {
        self.refusal.as_ref().filter(|(.., is_told)| !is_told).map(|(score, reason, _)| (*score, reason.as_str()))
    }

    pub fn note_told(&mut self) {
        self.refusal.iter_mut().for_each(|(.., is_told)| *is_told = true);
        self.revision = self.revision.saturating_add(1);
    }
}

/// Each mode's latest dailies. Their order is that of play, which a wrong clock cannot upset as it can the dates.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deliveries(Vec<Delivery>);

impl Deliveries {
    /// By mode, and then by date.
    pub fn all(&self) -> &[Delivery] {
        &self.0
    }

    pub fn get(&self, mode: &str, day: Day) -> Option<&Delivery> {
        self.0.iter().find(|it| it.mode == mode && it.day == day)
    }

    pub fn get_mut(&mut self, mode: &str, day: Day) -> Option<&mut Delivery> {
        self.0.iter_mut().find(|it| it.mode == mode && it.day == day)
    }

    /// Notes a run, without queueing it.
    pub fn note(&mut self, mode: &str, day: Day, began: Moment, score: u64) {
        let held = self.get(mode, day).cloned().unwrap_or(Delivery { mode: mode.into(), day, ..Delivery::default() });
        self.put(Delivery { began: began.max(held.began), highest: score.max(held.highest), ..held });
    }

    /// How many of the same mode's dailies have been played since this one.
    pub fn age(&self, delivery: &Delivery) -> usize {
        let is_later = |it: &&Delivery| it.mode == delivery.mode && (it.began, it.day) > (delivery.began, delivery.day);
        self.0.iter().filter(is_later).count()
    }

    pub(super) fn settle_all(&mut self) {
        self.0.iter_mut().for_each(Delivery::settle);
    }

    fn put(&mut self, new: Delivery) {
        let index = self.0.partition_point(|held| (&held.mode, held.day) < (&new.mode, new.day));
        match self.0.get_mut(index).filter(|held| held.mode == new.mode && held.day == new.day) {
            Some(held) if new > *held => *held = new,
            Some(_) => {}
            None => self.0.insert(index, new),
        }
        if let Some(oldest) = self.0.iter().position(|it| self.age(it) >= MOST_DAYS) {
            self.0.remove(oldest);
        }
    }
}

impl Merge for Deliveries {
    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|delivery| self.put(delivery.clone()));
    }
}
