//! The one list of screens.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The page makes its `<body data-screen>` of the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    Home,
    Map,
    /// The shelves of made stages.
    Workshop,
    /// A made stage's card.
    Made,
    Editor,
    Today,
    Boards,
    Missions,
    Wardrobe,
    Records,
    Album,
    Replay,
    Settings,
    Looks,
    Comfort,
    Keys,
    Data,
    Privacy,
    /// The desktop app's newer version.
    #[cfg(not(target_family = "wasm"))]
    Updates,
    /// Where the people at this device join a match.
    Join,
    /// The ways into a private room.
    Friends,
    /// Asks whether to run a server.
    Hosting,
    Connecting,
    /// The run will begin with its first control.
    Ready,
    Playing,
    Paused,
    Over,
}

impl Screen {
    /// The screens that have a button for this one. Back leads to the first of them.
    pub(crate) fn opened_from(self) -> &'static [Self] {
        match self {
            Self::Map => &[Self::Home, Self::Playing, Self::Paused, Self::Over],
            Self::Workshop => &[Self::Home, Self::Map],
            Self::Boards => &[Self::Home, Self::Today, Self::Over],
            Self::Today | Self::Missions | Self::Wardrobe | Self::Records | Self::Settings | Self::Friends => {
                &[Self::Home]
            }
            Self::Join => &[Self::Home, Self::Paused, Self::Over],
            Self::Album => &[Self::Records],
            Self::Looks | Self::Comfort | Self::Keys | Self::Privacy => &[Self::Settings],
            Self::Data => &[Self::Settings, Self::Home],
            Self::Hosting => &[Self::Friends],
            Self::Made | Self::Editor => &[],
            #[cfg(not(target_family = "wasm"))]
            Self::Updates => &[],
            Self::Home | Self::Replay | Self::Connecting | Self::Ready | Self::Playing | Self::Paused | Self::Over => {
                &[]
            }
        }
    }
}
