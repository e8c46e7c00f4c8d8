//! What any stage must keep to, wherever it stands and whoever made it.

use super::fault::Fault;
use super::item::Item;
use super::limits::*;
use super::palette::{Emoji, Role};
use super::plan::{Goal, Night, Phase, Stage, Trick, Wind};
use super::wave::{Shape, Wave};

impl Stage {
    /// A stage that passes can be played to its end, whatever the player does.
    pub fn check(&self) -> Result<(), Fault> {
        self.check_numbers()?;
        self.check_goal()?;
        let [first, second, third] = self.marks;
        ensure(0 < first && first < second && second < third && third <= HIGHEST_MARK, Fault::Marks)?;
        ensure(self.phases().is_empty() || first == self.boss_health(), Fault::Marks)?;
        ensure(self.cost() <= MOST_COST, Fault::TooBusy)
    }

    fn check_goal(&self) -> Result<(), Fault> {
        let brings = |emoji: Emoji| {
            ensure(self.items().any(|item| item.emoji == emoji) && emoji.role().scores(), Fault::NotBrought(emoji))
        };
        let has_boss = matches!(self.goal, Goal::Boss { .. });
        ensure(has_boss == self.finale.is_none(), Fault::Finale)?;
        let mut dealt = self.waves.iter().chain(&self.also).flat_map(|wave| wave.of.items());
        ensure(has_boss || dealt.any(|item| item.role().scores()), Fault::NothingToCatch)?;
        match &self.goal {
            Goal::Collect(wanted) => {
                ensure(KINDS.contains(&wanted.len()), Fault::Kinds)?;
                wanted.iter().copied().try_for_each(brings)
            }
            Goal::Score | Goal::Combo => Ok(()),
            Goal::Rescue => ensure(self.items().any(|item| item.role() == Role::Friend), Fault::NoFriend),
            Goal::Recipe(menu) => {
                ensure(DISHES.contains(&menu.len()), Fault::Dishes)?;
                menu.iter().try_for_each(|(_, ingredients)| {
                    ensure(
                        INGREDIENTS.contains(&ingredients.len()) && !ingredients.contains(&None),
                        Fault::Ingredients,
                    )?;
                    ingredients.items().try_for_each(|item| brings(item.emoji))
                })
            }
            Goal::Boss { phases, .. } => ensure(PHASES.contains(&phases.len()), Fault::Phases),
        }
    }

    /// Once these hold, nothing that is worked out from them can overflow.
    pub(super) fn check_numbers(&self) -> Result<(), Fault> {
        let seconds = if matches!(self.goal, Goal::Boss { .. }) { BOSS_SECONDS } else { SECONDS };
        ensure(seconds.contains(&self.seconds), Fault::Seconds)?;
        ensure(QUICKEN.contains(&self.quicken), Fault::Quicken)?;
        let is_breeze = |Wind { every, strength }| GUST_EVERY.contains(&every) && GUST_STRENGTH.contains(&strength);
        ensure(self.wind.is_none_or(is_breeze), Fault::Wind)?;
        let is_calm = |Night { lit, dark }| LIGHT.contains(&lit) && LIGHT.contains(&dark);
        ensure(self.night.is_none_or(is_calm), Fault::Night)?;
        ensure(self.waves.len() + self.also.len() <= MOST_WAVES, Fault::TooManyWaves)?;
        self.waves.iter().chain(&self.also).chain(&self.finale).try_for_each(check_wave)?;
        self.phases().iter().try_for_each(check_phase)
    }
}

fn check_wave(wave: &Wave) -> Result<(), Fault> {
    ensure(WAVE_SIZE.contains(&wave.of.len()) && wave.of.items().next().is_some(), Fault::WaveSize)?;
    ensure(LIFE.contains(&wave.life), Fault::Life)?;
    ensure(STEP.contains(&wave.step) && (wave.shape != Shape::Train || wave.step > 0), Fault::Step)?;
    ensure(GAP.contains(&wave.gap), Fault::Gap)?;
    ensure(TIMES.contains(&wave.times), Fault::Times)?;
    ensure(wave.lane.iter().chain(&wave.depth).all(|place| PLACE.contains(place)), Fault::Place)
}

fn check_phase(phase: &Phase) -> Result<(), Fault> {
    ensure(HEALTH.contains(&phase.health), Fault::Health)?;
    ensure(PACE.contains(&phase.pace), Fault::Pace)?;
    ensure(PARTS.contains(&phase.parts.len()), Fault::Parts)?;
    let has_loot = phase.parts.items().map(Item::role).any(|role| role == Role::Fruit);
    ensure(has_loot || matches!(phase.trick, Trick::Throw | Trick::Hide), Fault::NoLoot)
}

fn ensure(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
