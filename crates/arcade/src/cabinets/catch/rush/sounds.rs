use games::catch::rush::{Event, Rush};
use synth::{Music, Sound, Tune};

/// A shorter combo ends without a sound, or a beginner would hear little else.
const MOURNED_COMBO: u32 = 5;

/// A miss is silent, because most slides start with one.
pub fn of(event: &Event) -> Option<Sound> {
    match *event {
        Event::FormationCame => Some(Sound::Whoosh),
        Event::Caught { combo, is_gold: false, .. } => Some(Sound::combo(combo)),
        Event::Caught { combo, is_gold: true, .. } => Some(Sound::gold_combo(combo)),
        Event::Stung { .. } => Some(Sound::BadCatch),
        Event::MultiplierRose { .. } => Some(Sound::Multiplier),
        Event::FrenzyBegan | Event::FinaleBegan => Some(Sound::Fanfare),
        Event::ComboEnded { length } if length >= MOURNED_COMBO => Some(Sound::ComboLost),
        Event::Counted { .. } => Some(Sound::Count),
        _ => None,
    }
}

pub fn music(game: &Rush) -> Music {
    let music = Music::new(Tune::Rush).layered(game.combo.multiplier().into(), [2, 3, 4]);
    music.paced(if game.is_finale() { 2.0 } else { 1.0 }).urgent(game.is_finale())
}
