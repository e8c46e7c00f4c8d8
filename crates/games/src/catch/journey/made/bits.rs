//! Numbers as bits, five to a digit.

pub(super) const DIGIT_BITS: u32 = 5;

#[derive(Default)]
pub(super) struct Writer {
    /// The last is filled up with zeros.
    pub digits: Vec<u8>,
    length: u32,
}

pub(super) struct Reader<'a> {
    digits: &'a [u8],
    position: u32,
}

impl Writer {
    /// The lowest `width` bits, highest first.
    pub fn fixed(&mut self, value: u32, width: u32) {
        (0..width).rev().for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    pub fn flag(&mut self, is_set: bool) {
        let (digit, shift) = place(self.length);
        self.digits.resize(digit + 1, 0);
        self.digits[digit] |= u8::from(is_set) << shift;
        self.length += 1;
    }

    /// Of any size, `width` bits at a time from the lowest. Each group says whether another follows.
    pub fn number(&mut self, value: u32, width: u32) {
        self.fixed(value, width);
        let rest = value >> width;
        self.flag(rest > 0);
        if rest > 0 {
            self.number(rest, width);
        }
    }
}

/// Each method is `None` past the last digit.
impl<'a> Reader<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        Self { digits, position: 0 }
    }

    pub fn fixed(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u32::from(self.flag()?)))
    }

    pub fn flag(&mut self) -> Option<bool> {
        let (digit, shift) = place(self.position);
        self.position += 1;
        Some(self.digits.get(digit)? >> shift & 1 == 1)
    }

    pub fn number(&mut self, width: u32) -> Option<u32> {
        let mut value = 0;
        for shift in (0..u32::BITS).step_by(width as usize) {
            value |= self.fixed(width)? << shift;
            if !self.flag()? {
                return Some(value);
            }
        }
        None
    }
}

/// The digit that a bit is in, and its place there.
fn place(bit: u32) -> (usize, u32) {
    ((bit / DIGIT_BITS) as usize, DIGIT_BITS - 1 - bit % DIGIT_BITS)
}
