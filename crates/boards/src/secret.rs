use std::fmt;

/// All that a player is to the boards: 128 random bits, kept in the profile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub u128);

impl Secret {
    pub fn parse(text: &str) -> Option<Self> {
        read_128_bits(text).map(Self)
    }
}

/// From exactly 32 hexadecimal digits.
pub(crate) fn read_128_bits(text: &str) -> Option<u128> {
    u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32 && !text.starts_with('+'))
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_exactly_32_hexadecimal_digits_in_either_case() {
        let text = Secret(0xAB << 64 | 1).to_string();
        assert_eq!(text, "00000000000000ab0000000000000001");
        assert!(Secret::parse(&text.to_uppercase()) == Some(Secret(0xAB << 64 | 1)));
        assert!([&text[1..], &text.replace('a', "g"), &text.replacen('0', "+", 1)].map(Secret::parse) == [None; 3]);
    }
}
