use profile::Kept;
use workshop::editor::{Editor, Refusal, Step};

/// The stage that is open in the editor. It outlasts a test.
#[derive(Default)]
pub(crate) struct Desk {
    pub(super) editor: Option<Box<Editor>>,
    /// As it was last saved. A new stage is not shelved until it has been edited or cleared.
    pub(super) kept: Option<Kept>,
    /// Why the last input came to nothing.
    pub refused: Option<Refusal>,
    /// The last input changed the stage, and the preview goes ahead of the rest.
    pub is_sheet_late: bool,
    /// The key that a finger is on. It lasts for one response, which has nothing else to tell.
    pub foreseen: Option<Step>,
}

impl Desk {
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_deref()
    }

    pub fn kept(&self) -> Option<&Kept> {
        self.kept.as_ref()
    }
}
