use games::flap::{Event, Flap};

use super::{Feat, Feats, Watched};

impl Watched for Flap {
    fn note(&self, event: &Event, feats: &mut Feats) {
        match event {
            Event::Scored => feats.add(Feat::Pipes),
            Event::Earned { .. } => feats.reach(Feat::Medals, 1),
            Event::Flapped | Event::Hit | Event::Fell => {}
        }
    }
}
