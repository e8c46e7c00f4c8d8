use profile::Kept;
use workshop::editor::{Editor, Refusal};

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
}

impl Desk {
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_deref()
    }

    pub fn kept(&self) -> Option<&Kept> {
        self.kept.as_ref()
    }
}
