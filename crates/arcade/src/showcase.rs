//! The made stage whose card is open, and the way back from the workshop's screens. It outlasts a run of the stage.

use games::catch::journey::made::Made;
use profile::{Kept, Origin};

use crate::screen::Screen;

/// The card holds its stage as a code, so that the first download needs none of a stage's types.
#[derive(Default)]
pub(crate) struct Showcase {
    /// As it is on its shelf, or as it would be.
    kept: Option<Kept>,
    /// A friend's score.
    to_beat: Option<u64>,
    /// That of an address which leads back to the card.
    query: String,
    /// The sheet with the link and the code is open.
    pub is_sharing: bool,
    /// It waits for the code that can open it, and is dropped if the player goes somewhere first.
    pub brought: Option<Brought>,
    /// It can be put back until the player goes home, as they do before another account plays.
    pub removed: Option<Kept>,
    /// Today or the editor, if the card was opened from there.
    opener: Option<Screen>,
    is_from_map: bool,
}

pub(crate) enum Brought {
    /// A link or a message with a code in it.
    Text(String),
    /// What a portal has passed on, which may be about something else.
    Payload(String),
    /// The id of a stage that was being edited, if it had one yet.
    Edit(Option<u32>),
}

impl Showcase {
    /// A stage that has not been cleared gets no address with its code in, since that could be passed on.
    pub fn show(&mut self, kept: Kept, to_beat: Option<u64>) {
        self.query = match kept.origin {
            Origin::Own { id, is_cleared: false } => query_of_edit(Some(id)),
            _ => query_of_code(&kept.code, to_beat),
        };
        (self.kept, self.to_beat) = (Some(kept), to_beat);
    }

    /// For the stage in the editor, which Back then leads to. The card opens with its sheet.
    pub fn share(&mut self, kept: Kept) {
        self.show(kept, None);
        (self.is_sharing, self.opener) = (true, Some(Screen::Editor));
    }

    pub fn kept(&self) -> Option<&Kept> {
        self.kept.as_ref()
    }

    pub fn made(&self) -> Option<Made> {
        Made::from_code(&self.kept()?.code).ok()
    }

    pub fn to_beat(&self) -> Option<u64> {
        self.to_beat
    }

    /// `None` while the card waits for its stage.
    pub fn query(&self) -> Option<&str> {
        self.brought.is_none().then_some(&self.query)
    }

    /// For each move from one place to another.
    pub fn follow(&mut self, from: Screen, to: Screen) {
        self.brought = None;
        self.is_sharing &= to == Screen::Made;
        match (from, to) {
            (_, Screen::Home) => self.removed = None,
            (Screen::Today | Screen::Editor, Screen::Made) => self.opener = Some(from),
            (Screen::Home | Screen::Map, Screen::Workshop | Screen::Made | Screen::Today) => {
                (self.opener, self.is_from_map) = (None, from == Screen::Map);
            }
            (Screen::Workshop | Screen::Friends, _) => self.opener = None,
            _ => {}
        }
    }

    /// Where Back leads from the card.
    pub fn way_back(&self, has_workshop: bool) -> Screen {
        self.opener.unwrap_or(if has_workshop { Screen::Workshop } else { Screen::Home })
    }

    /// Where Back leads from the workshop.
    pub fn way_out(&self) -> Screen {
        if self.is_from_map { Screen::Map } else { Screen::Home }
    }
}

/// That of a link to a stage's card, with a score to beat if it is an answer.
pub(crate) fn query_of_code(code: &str, score: Option<u64>) -> String {
    format!("made={code}") + &score.map(|score| format!("&beat={score}")).unwrap_or_default()
}

/// A stage that is on no shelf yet is as it was begun, so its address leads to where it can be begun again.
pub(crate) fn query_of_edit(id: Option<u32>) -> String {
    id.map_or_else(|| "edit=new".into(), |id| format!("edit={id}"))
}
