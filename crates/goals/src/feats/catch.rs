use games::catch::journey::{self, Journey};
use games::catch::rush::{self, Rush};
use games::catch::{Bonus, Catch, Event, Worth};
use games::{Game, Outcome};

use super::{Feat, Feats, Watched};

/// One careful catch is not an accurate run.
const CATCHES_FOR_ACCURACY: u32 = 50;

/// What all of Catch's modes share.
impl Feats {
    fn note_catch(&mut self, is_gold: bool) {
        [Feat::Catches, Feat::SafeStreak, Feat::SureStreak].into_iter().for_each(|feat| self.add(feat));
        self.add_if(Feat::Golds, is_gold);
        if is_gold { self.add(Feat::GoldStreak) } else { self.break_streak(Feat::GoldStreak) }
    }

    fn note_spike(&mut self) {
        [Feat::SafeStreak, Feat::SureStreak, Feat::GoldStreak].into_iter().for_each(|feat| self.break_streak(feat));
    }
}

impl Watched for Catch {
    fn note(&self, event: &Event, feats: &mut Feats) {
        match *event {
            Event::Caught { worth, .. } => {
                feats.note_catch(worth == Worth::Newest);
                for (bonus, _) in self.bonus_timers() {
                    feats.add_if(Feat::RocketCatches, bonus == Bonus::Rocket);
                    feats.add_if(Feat::ParcelCatches, bonus == Bonus::Parcel);
                }
            }
            Event::Collected { bonus, .. } => {
                feats.add(Feat::Bonuses);
                feats.meet_kind(Feat::BonusKinds, bonus as u8);
                feats.break_streak(Feat::Blast);
            }
            Event::Stung { .. } => feats.note_spike(),
            Event::Missed { .. } => feats.break_streak(Feat::SureStreak),
            Event::Vaporised { .. } => feats.add(Feat::Blast),
            Event::Spawned { .. } | Event::LevelUp => {}
        }
    }

    /// A bonus that is caught again before it runs out counts as the same one.
    fn note_state(&self, feats: &mut Feats) {
        feats.reach(Feat::Level, self.level().number().into());
        for (bonus, feat) in [(Bonus::Rocket, Feat::RocketCatches), (Bonus::Parcel, Feat::ParcelCatches)] {
            if self.bonus_timers().all(|(running, _)| running != bonus) {
                feats.break_streak(feat);
            }
        }
    }
}

impl Watched for Rush {
    fn note(&self, event: &rush::Event, feats: &mut Feats) {
        match *event {
            rush::Event::Caught { is_gold, combo, .. } => {
                feats.note_catch(is_gold);
                feats.reach(Feat::Combo, combo);
                feats.add_if(Feat::FinaleCatches, self.is_finale());
            }
            rush::Event::Stung { .. } => feats.note_spike(),
            rush::Event::Missed { .. } => feats.break_streak(Feat::SureStreak),
            rush::Event::FrenzyBegan => feats.add(Feat::Frenzies),
            _ => {}
        }
    }

    fn note_state(&self, feats: &mut Feats) {
        if self.outcome().is_some() && feats.of(Feat::Catches) >= CATCHES_FOR_ACCURACY {
            feats.reach(Feat::Accuracy, self.accuracy().percent());
        }
    }
}

impl Watched for Journey {
    fn note(&self, event: &journey::Event, feats: &mut Feats) {
        match *event {
            journey::Event::Caught { is_gold, combo, .. } => {
                feats.note_catch(is_gold);
                feats.reach(Feat::Combo, combo);
            }
            journey::Event::Stung { .. } => feats.note_spike(),
            journey::Event::Missed { .. } => feats.break_streak(Feat::SureStreak),
            journey::Event::Uncovered { .. } => feats.add(Feat::Uncovered),
            journey::Event::DishServed { .. } => feats.add(Feat::Dishes),
            _ => {}
        }
    }

    fn note_state(&self, feats: &mut Feats) {
        if self.outcome() == Some(Outcome::Won) {
            feats.reach(Feat::Clears, 1);
            feats.reach(Feat::UnhurtClears, (!self.is_hurt()).into());
            feats.reach(Feat::ThreeStarClears, (self.stars() == 3).into());
            feats.reach(Feat::Bosses, self.stance().is_some().into());
        }
    }
}
