//! What is on the screen, in the same terms for every mode.

use games::Game;
use games::flap::trek::{Air, Gust, Pickup, Pipe, Trek, Twist};
use games::flap::{Bird, Flap, Input, State, WIDTH};

/// A mode of Flap that a simulated player can look at.
pub trait Visible: Game<Input = Input> {
    /// `None` once the bird has crashed.
    fn sight(&self) -> Option<Sight>;
}

pub struct Sight {
    pub(super) bird: Bird,
    pub(super) bird_x: i32,
    pub(super) radius: i32,
    pub(super) scroll: i32,
    /// Outside any gust. A player learns it only by flying in it.
    pub(super) air: Air,
    /// Left to right, like the other lists.
    pub(super) gaps: Vec<Gap>,
    pub(super) gusts: Vec<Gust>,
    pub(super) pickups: Vec<Pickup>,
}

#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
    /// How far its middle sank in the last tick.
    pub sinking: i32,
}

impl Visible for Flap {
    fn sight(&self) -> Option<Sight> {
        let rules = self.tuning();
        let gaps = self.pipes().iter().filter(|pipe| (-rules.pipe_width..WIDTH).contains(&pipe.x)).map(|pipe| Gap {
            left: pipe.x,
            right: pipe.x + rules.pipe_width,
            top: pipe.gap_top,
            bottom: pipe.gap_top + rules.gap,
            sinking: 0,
        });
        (self.state() == State::Flying).then(|| Sight {
            bird: self.bird(),
            bird_x: rules.bird_x,
            radius: rules.radius,
            scroll: rules.scroll,
            air: Air {
                gravity: rules.gravity,
                flap_speed: rules.flap_speed,
                fastest_fall: rules.fastest_fall,
                drift: 0,
            },
            gaps: gaps.collect(),
            gusts: Vec::new(),
            pickups: Vec::new(),
        })
    }
}

impl Visible for Trek {
    fn sight(&self) -> Option<Sight> {
        let (rules, course) = (self.tuning(), self.course());
        let twists = course.stretch().twists;
        let edge = if twists.has(Twist::Dark) { rules.bird_x + rules.light } else { WIDTH };
        let is_seen = |left: i32, width: i32| left < edge && left + width > 0;
        let gap = |pipe: &Pipe| {
            let mut before = *pipe;
            before.x += course.scroll();
            let ((top, bottom), (old_top, old_bottom)) = (pipe.gap(), before.gap());
            Gap { left: pipe.x, right: pipe.right(), top, bottom, sinking: (top + bottom - old_top - old_bottom) / 2 }
        };
        (self.state() == State::Flying).then(|| Sight {
            bird: self.bird(),
            bird_x: rules.bird_x,
            radius: rules.radius,
            scroll: course.scroll(),
            air: rules.air_in(twists),
            gaps: course.pipes().iter().filter(|pipe| is_seen(pipe.x, pipe.width)).map(gap).collect(),
            gusts: course.gusts().iter().copied().filter(|gust| is_seen(gust.x, gust.width)).collect(),
            pickups: course.pickups().iter().copied().filter(|pickup| is_seen(pickup.x, 0)).collect(),
        })
    }
}
