use goals::{Rank, Standing};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RankView {
    /// The player's total, from missions, dailies and stages.
    pub stars: u32,
    pub rank: u8,
    /// The stars that this rank took, and those that the next takes. The last rank has no next.
    pub rank_at: u32,
    pub next_rank_at: Option<u32>,
    /// The id of the item that the next rank gives.
    pub next_item: Option<&'static str>,
}

impl RankView {
    pub(crate) fn of(standing: &Standing) -> Self {
        let (rank, next) = (standing.rank(), standing.rank().next());
        Self {
            stars: standing.stars,
            rank: rank.number(),
            rank_at: rank.least_stars(),
            next_rank_at: next.map(Rank::least_stars),
            next_item: next.and(standing.coming.first()).map(|item| item.id),
        }
    }
}
