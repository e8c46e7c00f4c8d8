//! Who and what a remix is about.

use games::catch::Land::{self, Beach, Forest, Kitchen, Orchard, Snow, Space};
use games::catch::journey::stage::{Emoji, Item, Mark};

/// Emoji that go together.
pub(super) struct Cast {
    pub land: Land,
    /// The first comes most often. In this order they make the dish.
    pub fruit: [Emoji; 3],
    pub gold: Emoji,
    pub friend: Emoji,
    pub dish: Emoji,
    pub boss: Emoji,
    /// For the second word of a name.
    pub nouns: [&'static str; 2],
}

/// Each has three kinds of fruit, and then its gold, its friend, its dish and its boss. The lands take turns.
pub(super) const CASTS: [(Land, [&str; 7], [&str; 2]); 24] = [
    (Orchard, ["🍓", "🫐", "🍇", "🍒", "🐣", "🍰", "🐛"], ["picnic", "garden"]),
    (Snow, ["❄️", "🌲", "⛸️", "💎", "🐧", "⛄", "⛄"], ["mountain", "storm"]),
    (Kitchen, ["🍞", "🧀", "🍅", "🥓", "🥚", "🥪", "🐀"], ["kitchen", "picnic"]),
    (Space, ["🌍", "🌕", "🪐", "🌟", "👽", "🌟", "👾"], ["planet", "dance"]),
    (Beach, ["🐟", "🐠", "🦐", "🐬", "🐢", "🍣", "🦀"], ["river", "circus"]),
    (Forest, ["🍄", "🌰", "🍁", "🍎", "🦔", "🍲", "🦉"], ["forest", "adventure"]),
    (Kitchen, ["🍩", "🍭", "🧁", "🍰", "🐣", "🎁", "🐀"], ["party", "dream"]),
    (Orchard, ["🌼", "🌷", "🌻", "🦋", "🐝", "🍯", "🐝"], ["garden", "parade"]),
    (Space, ["🔩", "🔋", "📡", "💎", "👽", "🛰️", "👾"], ["maze", "adventure"]),
    (Snow, ["🧤", "🧣", "❄️", "🔔", "🦭", "⛄", "⛄"], ["adventure", "mountain"]),
    (Forest, ["🐸", "🌿", "🍄", "👑", "🦋", "🧪", "🦉"], ["castle", "river"]),
    (Beach, ["🐚", "⭐", "🐙", "💎", "🐠", "👑", "🦀"], ["treasure", "cave"]),
    (Orchard, ["🍎", "🍐", "🍊", "🍑", "🦔", "🥗", "🐛"], ["feast", "garden"]),
    (Space, ["⭐", "☄️", "🌕", "🌟", "🛰️", "🪐", "👾"], ["dream", "storm"]),
    (Kitchen, ["🥕", "🥔", "🧅", "🌶️", "🥚", "🍲", "🐛"], ["feast", "kitchen"]),
    (Beach, ["🍍", "🥭", "🍌", "🍦", "🦀", "🥗", "🦀"], ["island", "jungle"]),
    (Snow, ["🍫", "🥛", "🍬", "🍪", "🐧", "☕", "⛄"], ["feast", "dream"]),
    (Forest, ["🦋", "🌼", "🫐", "🍯", "🐸", "🍰", "🐝"], ["dance", "forest"]),
    (Space, ["🛸", "🛰️", "🌍", "🪐", "👽", "👾", "👾"], ["chase", "planet"]),
    (Orchard, ["🍉", "🍌", "🥝", "🍍", "🐸", "🍦", "🐛"], ["jungle", "rainbow"]),
    (Beach, ["🏐", "🍦", "🍉", "⭐", "🐬", "🎁", "🦀"], ["beach", "party"]),
    (Kitchen, ["🥚", "🥛", "🧈", "🍯", "🐝", "🥞", "🐀"], ["kitchen", "circus"]),
    (Forest, ["💎", "🍄", "🌰", "👑", "🦔", "👑", "🐀"], ["cave", "treasure"]),
    (Snow, ["🔔", "⭐", "🌲", "🎁", "🦭", "🎁", "⛄"], ["parade", "party"]),
];

impl Cast {
    pub fn new((land, characters, nouns): (Land, [&str; 7], [&'static str; 2])) -> Self {
        let [first, second, third, gold, friend, dish, boss] = characters.map(emoji);
        Self { land, fruit: [first, second, third], gold, friend, dish, boss, nouns }
    }

    /// Who plays a letter of a pattern: `a`, `b` and `c` are the fruit, `*` is gold, `!` the friend, and `x` and `y`
    /// are spikes. Any other is the first fruit.
    pub fn item(&self, letter: char) -> Item {
        match letter {
            'b' => Item::plain(self.fruit[1]),
            'c' => Item::plain(self.fruit[2]),
            '*' => Item { mark: Mark::Gold, ..Item::plain(self.gold) },
            '!' => Item { mark: Mark::Friend, ..Item::plain(self.friend) },
            'x' => Item::plain(emoji("💀")),
            'y' => Item::plain(emoji("☠️")),
            _ => Item::plain(self.fruit[0]),
        }
    }
}

pub(super) fn emoji(character: &str) -> Emoji {
    Emoji::of(character).expect("the tests build a remix of every cast and twist")
}
