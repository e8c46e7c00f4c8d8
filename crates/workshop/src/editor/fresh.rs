//! New cards, made of what the stage is about. Each looks different from the one before.

use games::catch::journey::stage::{Emoji, Goal, Item, Items, Mark, Millis, Path, Phase, Shape, Wave};

use super::card::{Card, CardRow};
use super::draft::Draft;
use super::kit::Kit;
use super::supply;
use super::timing::{USUAL_PACE, set_shape, set_wave_pace, trick_time};

const LOOKS: [(Shape, Path); 7] = [
    (Shape::Vee, Path::Rise),
    (Shape::Train, Path::Snake),
    (Shape::Row, Path::Toss),
    (Shape::Ring, Path::Fall),
    (Shape::Arch, Path::Hang),
    (Shape::Zigzag, Path::Rise),
    (Shape::Train, Path::Bounce),
];
const WAVE_SIZE: usize = 5;
const GAP: Millis = 1900;
/// After one that comes alone.
const LONG_GAP: Millis = 4500;
const HEALTH: u32 = 9;

pub(super) fn card(row: CardRow, draft: &Draft, kit: &Kit) -> Option<Card> {
    let (cast, turn) = (cast(draft, kit), draft.next_key());
    let items = |count, mark| -> Items {
        cast.iter().cycle().take(count).map(|&emoji| Some(Item { mark, ..Item::plain(emoji) })).collect()
    };
    Some(match row {
        CardRow::Waves => Card::Wave(wave(items(WAVE_SIZE, Mark::Plain), *in_turn(&LOOKS, turn)?, GAP)),
        CardRow::Also => Card::Wave(wave(items(1, Mark::Gold), (Shape::Scatter, Path::Cross), LONG_GAP)),
        CardRow::Finale => Card::Wave(wave(items(WAVE_SIZE, Mark::Gold), (Shape::Heart, Path::Hang), GAP)),
        CardRow::Dishes => {
            let kinds = supply::kinds(draft.stage());
            let ingredients = kinds.iter().cycle().skip(draft.count(row)).take(kinds.len().clamp(2, 3));
            Card::Dish(*in_turn(&kit.dishes, turn)?, ingredients.map(|&emoji| Some(Item::plain(emoji))).collect())
        }
        CardRow::Phases => {
            let trick = *in_turn(&kit.met.tricks(), draft.count(row))?;
            let (parts, pace) = (items(WAVE_SIZE, Mark::Plain), trick_time(trick, USUAL_PACE));
            Card::Phase(Phase { trick, health: HEALTH, parts, pace })
        }
    })
}

pub(super) fn friend() -> Option<Card> {
    Some(Card::Wave(wave("!🐣".parse().ok()?, (Shape::Scatter, Path::Cross), LONG_GAP)))
}

/// What the goal asks for, or else a fruit of the land.
pub(super) fn fruit(draft: &Draft, kit: &Kit) -> Option<Item> {
    cast(draft, kit).first().copied().map(Item::plain)
}

/// What the goal asks for, and a fruit of the land.
fn cast(draft: &Draft, kit: &Kit) -> Vec<Emoji> {
    let (stage, turn) = (draft.stage(), draft.next_key());
    let mut cast = match &stage.goal {
        Goal::Collect(wanted) => wanted.clone(),
        Goal::Recipe(menu) => in_turn(menu, turn).iter().flat_map(|dish| dish.1.items()).map(|it| it.emoji).collect(),
        Goal::Score | Goal::Rescue | Goal::Combo | Goal::Boss { .. } => Vec::new(),
    };
    cast.extend(in_turn(&kit.fruit(stage.land), turn));
    cast
}

fn wave(of: Items, (shape, path): (Shape, Path), gap: Millis) -> Wave {
    let mut wave = Wave { path, gap, ..Wave::new(of, gap) };
    set_wave_pace(&mut wave, USUAL_PACE);
    set_shape(&mut wave, shape, false);
    wave
}

fn in_turn<T>(list: &[T], turn: usize) -> Option<&T> {
    list.get(turn.checked_rem(list.len())?)
}
