//! Numbers of any width as digits and letters, which no chat app takes for punctuation or markup.

use super::Unreadable;

/// Five bits to a digit, from `0` to `v`.
const RADIX: u32 = 32;
const DIGIT_BITS: usize = 5;
const CHECKSUM_BITS: usize = 20;

#[derive(Default)]
pub struct Writer(Vec<bool>);

impl Writer {
    /// Adds the lowest `width` bits of a number, the highest of them first.
    pub fn put(&mut self, number: u64, width: usize) {
        self.0.extend((0..width).rev().map(|place| number >> place & 1 == 1));
    }

    pub fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    /// Adds a checksum, which also fills the last digit.
    pub fn finish(mut self) -> String {
        let (checksum, width) = checksum(&self.0);
        self.put(checksum, width);
        let digit = |bits: &[bool]| char::from_digit(number(bits) as u32, RADIX);
        self.0.chunks(DIGIT_BITS).filter_map(digit).collect()
    }
}

/// Reads no further than it is asked to, so any text may follow the digits.
pub struct Reader<'a> {
    digits: std::str::Chars<'a>,
    bits: Vec<bool>,
    taken: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { digits: text.chars(), bits: Vec::new(), taken: 0 }
    }

    pub fn take(&mut self, width: usize) -> Result<u64, Unreadable> {
        while self.bits.len() < self.taken + width {
            let digit = self.digits.next().ok_or(Unreadable::CutShort)?;
            let digit = digit.to_digit(RADIX).ok_or(Unreadable::Damaged)?;
            self.bits.extend((0..DIGIT_BITS).rev().map(|place| digit >> place & 1 == 1));
        }
        self.taken += width;
        Ok(number(&self.bits[self.taken - width..self.taken]))
    }

    pub fn flag(&mut self) -> Result<bool, Unreadable> {
        Ok(self.take(1)? == 1)
    }

    pub fn finish(mut self) -> Result<(), Unreadable> {
        let (checksum, width) = checksum(&self.bits[..self.taken]);
        (self.take(width)? == checksum).then_some(()).ok_or(Unreadable::Damaged)
    }
}

fn number(bits: &[bool]) -> u64 {
    bits.iter().fold(0, |number, &bit| number << 1 | u64::from(bit))
}

/// With its width.
fn checksum(bits: &[bool]) -> (u64, usize) {
    let width = CHECKSUM_BITS + bits.len().next_multiple_of(DIGIT_BITS) - bits.len();
    let bytes = Vec::from_iter(bits.iter().copied().map(u8::from));
    (u64::from(crc32fast::hash(&bytes)) % (1 << width), width)
}
