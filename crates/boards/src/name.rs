//! A player's generated name and emoji. Names are made of syllables, so that one name serves in every language.
//!
//! They are worked out again at each request, so changing a list renames everybody.

pub const AVATARS: [&str; 24] = [
    "🦊", "🐼", "🐸", "🐙", "🦉", "🐨", "🐯", "🐧", "🦄", "🐳", "🐝", "🐰", "🦁", "🐻", "🐱", "🐶", "🐹", "🐥", "🦋",
    "🐞", "🦀", "🐬", "🦖", "🐠",
];

const STARTS: [&str; 32] = [
    "Bam", "Bel", "Bin", "Dan", "Del", "Fen", "Fin", "Gil", "Jam", "Jel", "Kel", "Kim", "Lan", "Lil", "Lum", "Mel",
    "Mil", "Nim", "Nol", "Pam", "Ral", "Rin", "Sam", "Sol", "Tam", "Til", "Tim", "Vel", "Win", "Yam", "Zan", "Zim",
];

const ENDINGS: [&str; 32] = [
    "bino", "bori", "daro", "dino", "doli", "fari", "filo", "jori", "kato", "kiri", "lani", "lino", "loru", "mavi",
    "mino", "moli", "nilo", "nori", "pali", "peri", "ravi", "riko", "runo", "sari", "tavi", "toki", "tumi", "vani",
    "velo", "wari", "yoli", "zuli",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nickname {
    pub name: String,
    pub emoji: &'static str,
}

impl Nickname {
    pub fn from_random(bits: u32) -> Self {
        let pick = |list: &[&'static str], shift: u32| list[(bits >> shift) as usize % list.len()];
        Self { name: [pick(&STARTS, 0), pick(&ENDINGS, 5)].concat(), emoji: pick(&AVATARS, 10) }
    }
}
