//! The editor: a stage as rows of cards, and the edits that keep it valid.
