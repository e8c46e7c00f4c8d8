use super::made::remixes;
use super::*;
use crate::catch::journey::made::{CodeError, Made, Name, is_mentioned, mended};
use crate::catch::journey::stage::limits::LONGEST_CODE;
use crate::catch::journey::stage::{Emoji, Fault, Item, Mark, Phase, Trick, Wave};

fn sample() -> Made {
    Made::remix(29, Name::from_seed(7))
}

/// With `joint` after every `width` characters.
fn wrapped(code: &str, width: usize, joint: &str) -> String {
    Vec::from_iter(code.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(joint)
}

#[test]
fn every_stage_comes_through_a_code_of_capitals_and_figures_with_room_to_grow() {
    for made in remixes() {
        let code = made.code();
        assert!(code.bytes().all(|sign| sign.is_ascii_uppercase() || sign.is_ascii_digit()), "{code}");
        assert!(made.code_length() <= LONGEST_CODE / 2, "{code}");
        assert_eq!(Made::from_code(&code), Ok(made));
    }
}

#[test]
fn a_code_is_found_however_it_is_dressed() {
    let code = sample().code();
    let texts = [
        format!("Try my stage {code} and beat 120"),
        format!("{code}."),
        format!("code{code}NOW"),
        format!("«{code}» 🎯 123"),
        format!("**`{code}`**"),
        format!("[play](https://x.org/?game=catch&made={code}&beat=90)!"),
        format!("https://l.example/l.php?u=https%3A%2F%2Fx.org%2F%3Fmade%3D{code}&h=AT0"),
        format!("Вот мой уровень:{code}Попробуй"),
        format!("{}… no, this one: {code}", &code[..40]),
        code.to_lowercase(),
        format!("{}{}", &code[..4], code[4..].replace('0', "O").replace('1', "l")),
    ];
    let joints = ["\n", "\r\n> ", " ", "-\n", "=\r\n", "\u{200b}", "\u{ad}", "\u{2060}\u{200f}", "\u{a0}"];
    let broken = joints.into_iter().flat_map(|joint| [1, 3, 76].map(|width| wrapped(&code, width, joint)));
    for text in texts.into_iter().chain(broken).chain([wrapped(&code, 60, "%0D%0A")]) {
        assert!(is_mentioned(&text), "{text}");
        assert_eq!(Made::find_in(&text), Some(Ok(sample())), "{text}");
    }
}

#[test]
fn other_text_has_no_code() {
    for text in ["", "123456v2", "BCDFG", "x.org/?game=catch&stage=4", "by the sea w7 it is", "kjeaw7Qx0sdk", "%"] {
        assert_eq!(Made::find_in(text), None, "{text}");
    }
}

#[test]
fn a_code_that_is_cut_anywhere_is_called_cut_short_whatever_follows_it() {
    let (code, prose) = (sample().code(), " See if you can beat my score, it was 120!".repeat(9));
    for end in 4..code.len() {
        let cut = &code[..end];
        assert_eq!(Made::from_code(cut), Err(CodeError::CutShort));
        for text in [format!("{cut}…"), format!("Look: {cut}{prose}"), format!("?made={cut}&beat=12")] {
            assert_eq!(Made::find_in(&text), Some(Err(CodeError::CutShort)), "{text}");
        }
    }
}

#[test]
fn any_one_character_that_is_changed_is_called_altered() {
    let code = sample().code();
    for (place, sign) in
        (4..code.len()).flat_map(|place| "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".chars().map(move |it| (place, it)))
    {
        let changed = format!("{}{sign}{}", &code[..place], &code[place + 1..]);
        if changed != code {
            assert_eq!(Made::from_code(&changed), Err(CodeError::Altered), "{changed}");
            assert_eq!(Made::find_in(&wrapped(&changed, 40, "\n")), Some(Err(CodeError::Altered)), "{changed}");
        }
    }
}

#[test]
fn a_stage_has_only_one_code() {
    let code = sample().code();
    let padded = mended(format!("{}0CHKSUM", &code[..code.len() - 6]).as_bytes());
    assert_eq!((mended(code.as_bytes()), Made::from_code(&padded)), (code, Err(CodeError::Altered)));
}

#[test]
fn newer_rules_or_a_newer_format_are_called_newer() {
    let mut next_format = sample().code();
    next_format.replace_range(7..8, "8");
    for code in [Made { rules: Journey::RULES.len() as u8 + 1, ..sample() }.code(), mended(next_format.as_bytes())] {
        assert_eq!(Made::find_in(&code), Some(Err(CodeError::Newer)));
    }
}

#[test]
fn a_code_that_is_past_a_limit_says_which() {
    let mut flickering = sample();
    flickering.stage.night = Some(stage::Night { lit: 100, dark: 100 });
    for (made, fault) in
        [(flickering, Fault::Night), (Made { rules: 1, ..sample() }, Fault::Rules), (motley(), Fault::TooLong)]
    {
        assert_eq!(Made::find_in(&made.code()), Some(Err(CodeError::PastLimit(fault))));
    }
}

/// A valid stage in which nothing comes twice.
fn motley() -> Made {
    let fruit = Emoji::all().filter(|emoji| emoji.role() == Role::Fruit);
    let fruit = Vec::from_iter(fruit.map(Item::plain));
    let mut items = fruit.iter().copied().chain(fruit.iter().map(|&item| Item { mark: Mark::Gold, ..item }));
    let mut take = |count| items.by_ref().take(count).collect();
    let phases = Vec::from_iter((0..5).map(|_| Phase { trick: Trick::Split, health: 9, parts: take(16), pace: 5000 }));
    let waves = Vec::from_iter((0..8).map(|_| Wave { gap: 9000, ..Wave::new(take(12), 4000) }));
    let goal = Goal::Boss { emoji: fruit[0].emoji, small: false, phases };
    Made::new(Name::default(), Stage { goal, waves, ..Journey::newest_rules().stage(10) }.design())
}
