use std::cmp::Ordering;

use games::Outcome;
use serde::Serialize;
use ts_rs::TS;

use crate::challenge::Rival;

/// In percent of the best score.
const CLOSE: u64 = 85;
const GOOD: u64 = 40;

/// How a run went, which sets the mood of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    BeatRival,
    TiedRival,
    LostToRival,
    Won,
    NewBest,
    TiedBest,
    Close,
    Good,
    Short,
    NoPoints,
}

impl Verdict {
    pub(super) fn of(outcome: Outcome, score: u64, best: u64, rival: Option<Rival>) -> Self {
        let reaches = |percent: u64| score.saturating_mul(100) >= best.saturating_mul(percent);
        match rival.filter(|rival| rival.score > 0).map(|rival| score.cmp(&rival.score)) {
            Some(Ordering::Greater) => Self::BeatRival,
            Some(Ordering::Equal) => Self::TiedRival,
            Some(Ordering::Less) => Self::LostToRival,
            None if outcome == Outcome::Won => Self::Won,
            None if score > best => Self::NewBest,
            None if score == 0 => Self::NoPoints,
            None if score == best => Self::TiedBest,
            None if reaches(CLOSE) => Self::Close,
            None if reaches(GOOD) => Self::Good,
            None => Self::Short,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::challenge::Opponent;

    #[test]
    fn a_verdict_follows_the_best_score_unless_there_is_a_rival() {
        use Verdict::*;
        let alone = [101, 100, 85, 84, 40, 39, 0].map(|score| Verdict::of(Outcome::Lost, score, 100, None));
        assert_eq!(alone, [NewBest, TiedBest, Close, Good, Good, Short, NoPoints]);
        assert_eq!(Verdict::of(Outcome::Lost, 0, 0, None), NoPoints);
        assert_eq!(Verdict::of(Outcome::Won, 5, 100, None), Won);

        let rival = Some(Rival { who: Opponent::Friend, score: 7, is_slow: false });
        assert_eq!(
            [8, 7, 6].map(|score| Verdict::of(Outcome::Lost, score, 0, rival)),
            [BeatRival, TiedRival, LostToRival]
        );
    }
}
