//! What version 1 stores and sends of an event.

use serde::{Deserialize, Serialize};

use super::{Angle, Driver, Name, Seat, Species, Spot, Thing, Weapon, live};
use crate::frozen::{Freeze, Thaw, stored};

stored! {
    struct Event { seat: Seat, at: Spot, what: Happening }
    struct Blow { by: Seat, weapon: Weapon, direction: Angle, hearts: u8 }
}

/// The enum and both of its conversions, from one list of variants.
macro_rules! happenings {
    ($($variant:ident $(($only:ident: $only_type:ty))? $({ $($field:ident: $type:ty),* })?,)*) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        enum Happening {
            $($variant $(($only_type))? $({ $($field: $type),* })?),*
        }

        impl Freeze<live::Happening> for Happening {
            fn freeze(live: &live::Happening) -> Self {
                match live {$(
                    live::Happening::$variant $(($only))? $({ $($field),* })? =>
                        Self::$variant $((Freeze::freeze($only)))? $({ $($field: Freeze::freeze($field)),* })?,
                )*}
            }
        }

        impl Thaw<live::Happening> for Happening {
            fn thaw(self) -> live::Happening {
                match self {$(
                    Self::$variant $(($only))? $({ $($field),* })? =>
                        live::Happening::$variant $(($only.thaw()))? $({ $($field: $field.thaw()),* })?,
                )*}
            }
        }
    };
}

happenings! {
    Attacked(weapon: Weapon),
    Blocked(weapon: Weapon),
    Hurt(blow: Blow),
    KnockedOut { blow: Blow, points: u32 },
    Returned,
    Struck(species: Species),
    Hunted { species: Species, points: u32 },
    Took { thing: Thing, healed: u8 },
    RanOut(weapon: Weapon),
    Expressed,
    Stamped,
    Left { driver: Driver, name: Name },
    Joined,
}
