//! The steps of each dial. A stage may have any number, and its dial then shows the nearest step.

use games::catch::journey::stage::{Goal, Millis, Night, Wind};

use super::card::{Card, CardRow};
use super::draft::Draft;
use super::edit::Dial;
use super::kit::Kit;
use super::met::Idea;
use super::supply;
use super::timing::{PACES, nearest, phase_pace, set_wave_pace, trick_time, wave_pace};

const WINDS: [Wind; 3] =
    [Wind { every: 8000, strength: 18 }, Wind { every: 6000, strength: 28 }, Wind { every: 4000, strength: 34 }];
const NIGHTS: [Night; 3] =
    [Night { lit: 6000, dark: 2000 }, Night { lit: 4500, dark: 3000 }, Night { lit: 3000, dark: 5000 }];
const QUICKENINGS: [i32; 3] = [10, 20, 35];
const RESTS: [Millis; 3] = [900, 1900, 3000];
const TIMES: [u32; 3] = [1, 2, 3];
const HEALTHS: [u32; 3] = [5, 9, 13];

/// What a dial shows.
pub(super) struct Reading {
    pub steps: Vec<u32>,
    pub chosen: u32,
}

impl Dial {
    pub const OF_STAGE: [Self; 5] = [Self::Length, Self::Wind, Self::Night, Self::Quicken, Self::Size];
    pub const OF_CARD: [Self; 4] = [Self::Pace, Self::Rest, Self::Times, Self::Health];

    /// `None` if it is not on offer.
    pub(super) fn read(self, draft: &Draft, kit: &Kit) -> Option<Reading> {
        let (stage, is_finale) = (draft.stage(), draft.chosen.row == CardRow::Finale);
        let counted =
            |count: usize, chosen: usize| Reading { steps: (0..count as u32).collect(), chosen: chosen as u32 };
        let listed = |steps: &[u32], value: u32| Reading {
            steps: steps.into(),
            chosen: steps[nearest(steps.iter().map(|&step| step as i32), value as i32)],
        };
        // Step 0 is off.
        let switched = |steps: [i32; 3], value: Option<i32>| counted(4, value.map_or(0, |it| 1 + nearest(steps, it)));
        let force = |wind: Wind| wind.strength * 10_000 / wind.every;
        let gloom = |night: Night| night.dark * 100 / night.lit;
        Some(match (self, draft.card()?, &stage.goal) {
            (Self::Length, ..) => listed(supply::lengths(stage), stage.seconds),
            (Self::Wind, ..) if kit.met.has(Idea::Wind) => switched(WINDS.map(force), stage.wind.map(force)),
            (Self::Night, ..) if kit.met.has(Idea::Night) => switched(NIGHTS.map(gloom), stage.night.map(gloom)),
            (Self::Quicken, ..) => switched(QUICKENINGS, Some(stage.quicken).filter(|&percent| percent > 0)),
            (Self::Size, _, Goal::Boss { small, .. }) => counted(2, usize::from(!small)),
            (Self::Pace, Card::Wave(wave), _) => counted(PACES.len(), wave_pace(&wave)),
            (Self::Pace, Card::Phase(phase), _) => counted(PACES.len(), phase_pace(&phase)),
            (Self::Rest, Card::Wave(wave), _) if !is_finale => counted(RESTS.len(), nearest(RESTS, wave.gap)),
            (Self::Times, Card::Wave(wave), _) if !is_finale => listed(&TIMES, wave.times),
            (Self::Health, Card::Phase(phase), _) => {
                counted(HEALTHS.len(), nearest(HEALTHS.map(|health| health as i32), phase.health as i32))
            }
            _ => return None,
        })
    }

    /// To the step that it shows, nothing changes.
    pub(super) fn turn(self, to: u32, draft: &mut Draft, kit: &Kit) -> Option<()> {
        if self.read(draft, kit).filter(|reading| reading.steps.contains(&to))?.chosen == to {
            return Some(());
        }
        let (stage, step) = (&mut draft.made.stage, to as usize);
        let switched = step.checked_sub(1);
        match (self, &mut stage.goal) {
            (Self::Length, _) => stage.seconds = Some(to).filter(|&to| to >= supply::least_seconds(stage))?,
            (Self::Wind, _) => stage.wind = switched.map(|index| WINDS[index]),
            (Self::Night, _) => stage.night = switched.map(|index| NIGHTS[index]),
            (Self::Quicken, _) => stage.quicken = switched.map_or(0, |index| QUICKENINGS[index]),
            (Self::Size, Goal::Boss { small, .. }) => *small = to == 0,
            _ => draft.change_card(|card| self.turn_on_card(to, card))?,
        }
        Some(())
    }

    fn turn_on_card(self, to: u32, card: &mut Card) -> Option<()> {
        let step = to as usize;
        match (self, card) {
            (Self::Pace, Card::Wave(wave)) => set_wave_pace(wave, step),
            (Self::Pace, Card::Phase(phase)) => phase.pace = trick_time(phase.trick, step),
            (Self::Rest, Card::Wave(wave)) => wave.gap = RESTS[step],
            (Self::Times, Card::Wave(wave)) => wave.times = to,
            (Self::Health, Card::Phase(phase)) => phase.health = HEALTHS[step],
            _ => return None,
        }
        Some(())
    }
}
