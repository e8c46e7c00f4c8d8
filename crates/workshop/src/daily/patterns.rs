//! Waves and phases with letters in place of emoji. A cast says who plays each, and a twist may take the `?`.

use games::catch::journey::stage::Path::{self, *};
use games::catch::journey::stage::Shape::{self, *};
use games::catch::journey::stage::{Items, Millis, Trick, Wave};

/// Its letters, its shape, its path, its life and its step.
#[derive(Clone, Copy)]
pub(super) struct Pattern(pub &'static str, Shape, Path, Millis, Millis);

/// The patterns of one family move alike, which gives a stage its character.
pub(super) const FAMILIES: [[Pattern; 6]; 5] = [
    [
        Pattern("xab?bax", Vee, Rise, 6000, 300),
        Pattern("aa?a*x", Row, Rise, 6000, 200),
        Pattern("*aba?a", Train, Snake, 6000, 520),
        Pattern("ac?a*ca", Zigzag, Rise, 5800, 550),
        Pattern("?abxab*a", Flower, Rise, 5800, 0),
        Pattern("ca?*ac", Arch, Snake, 6400, 0),
    ],
    [
        Pattern("xaa?*a", Row, Toss, 4600, 200),
        Pattern("ab?*a", Arch, Toss, 4600, 0),
        Pattern("aa?a*", Train, Bounce, 4800, 560),
        Pattern("yac?cay", Vee, Toss, 4800, 260),
        Pattern("?abab*", Flower, Toss, 5000, 0),
        Pattern("ac?ax", Train, Toss, 4600, 600),
    ],
    [
        Pattern("aa?xab*y", Row, Orbit, 6000, 0),
        Pattern("aca?c*", Row, Spiral, 5200, 0),
        Pattern("*aa?aax", Train, Spiral, 5200, 450),
        Pattern("ab?ab*", Train, Orbit, 6200, 520),
        Pattern("aa?xacac*", Grid, Hang, 4800, 40),
        Pattern("?ab*xaba", Flower, Hang, 4600, 50),
    ],
    [
        Pattern("xa?*ax", Row, Fall, 5800, 0),
        Pattern("yab?bay", Vee, Fall, 5800, 300),
        Pattern("aa?*ax", Train, Slide, 5200, 540),
        Pattern("ac*a?ca", Zigzag, Fall, 5800, 550),
        Pattern("abax?b*", Ring, Fall, 5600, 0),
        Pattern("acb?*a", Scatter, Fall, 5400, 450),
    ],
    [
        Pattern("xaa?*ax", Vee, Cross, 5200, 260),
        Pattern("ab?a*y", Row, Cross, 5200, 160),
        Pattern("ac?a*x", Train, Belt, 5200, 620),
        Pattern("*aa?a", Train, Comet, 4600, 500),
        Pattern("?abxab*", Flower, Comet, 5200, 0),
        Pattern("a*ca?ca", Zigzag, Cross, 5200, 500),
    ],
];

pub(super) const FINALES: [Pattern; 6] = [
    Pattern("aaaaaaaaaaaa", Heart, Hang, 5400, 70),
    Pattern("abababacacac", Coil, Hang, 5400, 70),
    Pattern("*a*a*a*a*a", Star, Hang, 5400, 80),
    Pattern("*aaaaaaaa", Flower, Hang, 5400, 60),
    Pattern("abcabcabcabc", Ring, Hang, 5400, 70),
    Pattern("cba*abc", Arch, Toss, 5400, 120),
];

/// One for each family, on a path that goes with it.
pub(super) const FRIENDS: [Pattern; 5] = [
    Pattern("!", Scatter, Cross, 9500, 0),
    Pattern("!", Scatter, Bounce, 10_000, 0),
    Pattern("!", Scatter, Spiral, 9500, 0),
    Pattern("!", Scatter, Slide, 9500, 0),
    Pattern("!", Scatter, Snake, 9500, 0),
];

/// It gives an expert something to miss.
pub(super) const SHOOTING_STAR: Pattern = Pattern("*", Scatter, Comet, 1700, 0);

/// Each with its parts, its least health and its pace.
pub(super) const TRICKS: [(Trick, &str, u32, Millis); 5] = [
    (Trick::Crawl, "abcabxcabc", 10, 800),
    (Trick::Throw, "xa*ax", 7, 3100),
    (Trick::Steal, "abxca", 8, 1450),
    (Trick::Hide, "x*y*", 5, 3800),
    (Trick::Split, "abxcaba", 8, 5600),
];

impl Pattern {
    /// The next wave comes `length` after this one's start.
    pub fn wave(self, of: Items, length: Millis) -> Wave {
        let Self(_, shape, path, life, step) = self;
        let wave = Wave { shape, path, step, gap: 0, ..Wave::new(of, life) };
        Wave { gap: (length - wave.length()).max(step), ..wave }
    }
}
