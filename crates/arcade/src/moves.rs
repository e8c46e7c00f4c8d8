use replay::Replay;

use crate::launcher::Source;
use crate::online::Call;
use crate::screen::Screen;
use crate::typed::Mistake;

/// Where a screen asks to go. No screen knows of another: [`crate::navigation`] carries this out.
pub(crate) enum Move {
    /// The press was taken, and leads nowhere else.
    Stay,
    /// To a menu, giving up any run and any room.
    To(Screen),
    /// To the map, with this stage's card open or with the reason why it cannot be.
    Stage(Result<u32, Mistake>),
    Start(Source),
    /// Another run like the last. After an online game, that means going back to its server.
    Restart,
    /// Takes a lost run up again.
    Continue,
    Dial(Call),
    Watch(Replay),
}
