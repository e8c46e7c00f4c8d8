use games::flap::trek::{Course, Flier, Pipe, Prize, Trek, Twist};
use games::flap::{State, WIDTH};

use crate::flap::sight::{Gap, Gust, Pickup, Sight, Visible};

impl Visible for Trek {
    fn sight(&self) -> Option<Sight> {
        Sight::on(&self.course, &self.flier)
    }
}

impl Sight {
    /// `None` once the bird has crashed.
    pub(super) fn on(course: &Course, flier: &Flier) -> Option<Self> {
        let rules = course.tuning;
        let twists = course.stretch.twists;
        let edge = if twists.has(Twist::Dark) { rules.bird_x + rules.light } else { WIDTH };
        let is_seen = |left: i32, width: i32| left < edge && left + width > 0;
        let gap = |pipe: &Pipe| {
            let mut before = *pipe;
            before.x += course.scroll;
            let ((top, bottom), (old_top, old_bottom)) = (pipe.gap(), before.gap());
            Gap { left: pipe.x, right: pipe.right(), top, bottom, sinking: (top + bottom - old_top - old_bottom) / 2 }
        };
        let gusts = course.gusts().iter().filter(|gust| is_seen(gust.x, gust.width));
        let pickups = course.pickups().iter().filter(|pickup| is_seen(pickup.x, 0));
        (flier.state == State::Flying).then(|| Self {
            bird: flier.bird,
            bird_x: flier.x,
            radius: rules.radius,
            scroll: course.scroll,
            air: rules.air_in(twists),
            gaps: course.pipes().iter().filter(|pipe| is_seen(pipe.x, pipe.width)).map(gap).collect(),
            gusts: gusts.map(|it| Gust { span: it.x..it.x + it.width, drift: it.drift }).collect(),
            pickups: pickups.map(|it| Pickup { x: it.x, y: it.y, is_vital: it.prize == Prize::Shield }).collect(),
        })
    }
}
