use games::flap::classic::{Event, Flap};

use crate::feats::Feat::*;
use crate::feats::{Feats, Watched};
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const HERE: Scope = Scope::Mode(&games::flap::classic::MODE);

#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("flap-pipes-1",    10, HERE, Pipes,           OneRun, [4, 9],       2),
    mission("medals-1",        22, HERE, Medals,          Total,  [1, 3],       2),
    mission("flap-pipes-2",    23, HERE, Pipes,           OneRun, [15, 20],     2),
    mission("medals-2",        25, HERE, Medals,          Total,  [4, 8],       3),
    mission("flap-pipes-3",    28, HERE, Pipes,           OneRun, [25, 40],     3),
];

impl Watched for Flap {
    fn note(&self, event: &Event, feats: &mut Feats) {
        match event {
            Event::Scored => feats.add(Pipes),
            Event::Earned { .. } => feats.reach(Medals, 1),
            Event::Flapped | Event::Hit | Event::Fell => {}
        }
    }
}
