use games::catch::journey::made::Name;

/// By its two words in English.
pub(crate) fn name_of([first, second]: [&str; 2]) -> Name {
    let place = |list: &[&str], word| list.iter().position(|&it| it == word).map_or(u8::MAX, |place| place as u8);
    Name::new(place(&Name::FIRST, first), place(&Name::SECOND, second)).expect("the tests name every stage")
}
