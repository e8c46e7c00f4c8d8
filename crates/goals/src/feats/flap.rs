use games::flap::trek::{self, Trek};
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

impl Watched for Trek {
    fn note(&self, event: &trek::Event, feats: &mut Feats) {
        match *event {
            trek::Event::PipePassed => feats.add(Feat::Pipes),
            trek::Event::StarTaken { streak } => {
                feats.add(Feat::TrekStars);
                feats.reach(Feat::StarStreak, streak);
            }
            trek::Event::ShieldTaken => feats.add(Feat::Shields),
            trek::Event::StretchEntered { number, .. } => feats.reach(Feat::Stretches, number),
            _ => {}
        }
    }
}
