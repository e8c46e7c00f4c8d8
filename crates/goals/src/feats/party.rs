use games::world::party::{Call, Deed, Event, Party};
use games::{Game, Outcome};

use super::{Feat, Feats, Watched};

impl Watched for Party {
    fn note(&self, event: &Event, feats: &mut Feats) {
        let you = self.followed();
        match *event {
            Event::Deed { deed: Deed::Barged { by }, .. } => feats.add_if(Feat::Barges, by == you),
            Event::Deed { seat, deed: Deed::Took { from: Some(_), .. }, .. } => feats.add_if(Feat::Thefts, seat == you),
            Event::Call(Call::Whistle) => {
                let is_first = |points: &[u32; 4]| points.iter().all(|&other| other <= points[you.index()]);
                feats.add_if(Feat::RoundWins, self.standings().rounds().last().is_some_and(is_first));
            }
            Event::Call(Call::Podium) => feats.add_if(Feat::MatchWins, self.outcome() == Some(Outcome::Won)),
            _ => {}
        }
    }
}
