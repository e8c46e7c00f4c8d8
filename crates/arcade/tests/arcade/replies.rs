use serde_json::{Value, json};

use super::*;

/// Holds a view as the page does, made up of the answers that it has had.
#[derive(Default)]
struct Reader {
    abridger: Abridger,
    view: serde_json::Map<String, Value>,
}

impl Reader {
    /// Returns whether the answer was short.
    fn follow(&mut self, visitor: &Visitor, may_be_short: bool) -> bool {
        let answer = self.abridger.answer(Reply { view: visitor.view.clone(), commands: Vec::new() }, may_be_short);
        self.view.extend(json!(answer)["view"].as_object().unwrap().clone());
        assert_eq!(json!(self.view), json!(visitor.view));
        matches!(answer, Answer::Short { .. })
    }
}

#[test]
fn most_answers_in_play_are_short_and_still_add_up_to_the_view() {
    for query in ["game=catch", "game=catch&mode=rush", "game=flap", "game=world", "game=world&mode=party"] {
        let (mut visitor, mut reader) = (Visitor::with(Profile::default(), at_query(query)), Reader::default());
        visitor.press(Action::Start);
        let mut short = 0;
        for step in 0..100 {
            match step {
                30 | 40 => _ = visitor.press(Action::TogglePause),
                70 => _ = visitor.press(Action::Night),
                _ => visitor.wait(50.0),
            }
            short += usize::from(reader.follow(&visitor, true));
        }
        assert!(short > 85, "{query} had {short}");
    }
}

#[test]
fn a_page_that_may_lack_the_last_view_is_given_a_whole_one() {
    let (mut visitor, mut reader) = (Visitor::playing(), Reader::default());
    assert_eq!([true, true, false].map(|may_be_short| reader.follow(&visitor, may_be_short)), [false, true, false]);

    // The next view is like the last short one, but not like the whole one in between.
    reader.follow(&visitor, true);
    visitor.press(Action::Night);
    reader.follow(&visitor, false);
    visitor.press(Action::Night);
    assert!(!reader.follow(&visitor, true));
}
