//! Players who never slip. Classic's rules were tuned on them, and they show what slipping costs.

use super::Person;

pub const NOVICE: Person = Person {
    aim_error: 95.0,
    timing_error_ms: 60.0,
    attention: 6,
    confusion: 0.02,
    is_steady: true,
    ..Person::new("steady novice", 1.0, 0.0, 450.0, 0.0)
};
pub const CASUAL: Person = Person {
    aim_error: 75.0,
    timing_error_ms: 45.0,
    attention: 12,
    confusion: 0.008,
    is_steady: true,
    ..Person::new("steady casual", 1.6, 0.0, 350.0, 1.0)
};
pub const EXPERT: Person = Person { is_steady: true, ..Person::new("steady expert", 2.8, 0.0, 250.0, 1.0) };
