//! Sets of cells as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::unrolled::unrolled;

/// A cell as `row * size + column`.
pub type Index = u16;

/// A set that fits any board. Hot loops narrow it to the words that their board needs.
pub type Cells = Bits<6>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

macro_rules! words {
    ($index:ident < $count:ident => $word:expr) => {{
        let mut words = [0; $count];
        unrolled!($index < $count => words[$index] = $word);
        Bits(words)
    }};
}

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    pub const CAPACITY: usize = 64 * WORDS;

    #[inline(always)]
    pub fn of(cell: Index) -> Self {
        let (word, bit) = (usize::from(cell / 64), 1 << (cell % 64));
        words!(i < WORDS => if i == word { bit } else { 0 })
    }

    #[inline(always)]
    pub fn contains(&self, cell: Index) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Index) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = 0;
        unrolled!(i < WORDS => any |= self.0[i]);
        any == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        let mut count = 0;
        unrolled!(i < WORDS => count += self.0[i].count_ones());
        count
    }

    #[inline(always)]
    pub fn is_at_most_one(self) -> bool {
        let beyond_first = self.0.iter().fold(0, |any, word| any | word & word.wrapping_sub(1));
        beyond_first == 0 && self.0.iter().filter(|&&word| word != 0).count() <= 1
    }

    /// Adds from 1 to 63 to every index.
    #[inline(always)]
    pub fn raised(self, by: u32) -> Self {
        let carry = |i: usize| i.checked_sub(1).map_or(0, |below| self.0[below] >> (64 - by));
        words!(i < WORDS => self.0[i] << by | carry(i))
    }

    /// Takes from 1 to 63 off every index.
    #[inline(always)]
    pub fn lowered(self, by: u32) -> Self {
        let carry = |i: usize| self.0.get(i + 1).map_or(0, |above| above << (64 - by));
        words!(i < WORDS => self.0[i] >> by | carry(i))
    }

    /// The first two cells, if there are as many.
    #[inline(always)]
    pub fn pair(self) -> Option<Self> {
        let mut cells = self.iter();
        Some(Self::of(cells.next()?) | Self::of(cells.next()?))
    }

    /// The same set in more or fewer words; cells that do not fit are dropped.
    #[inline(always)]
    pub fn resized<const OTHER: usize>(self) -> Bits<OTHER> {
        words!(i < OTHER => self.0.get(i).copied().unwrap_or(0))
    }

    #[inline(always)]
    pub fn iter(self) -> Iter<WORDS> {
        Iter { words: self.0, word: 0, rest: self.0[0] }
    }
}

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self::NONE
    }
}

pub struct Iter<const WORDS: usize> {
    words: [u64; WORDS],
    word: usize,
    rest: u64,
}

impl<const WORDS: usize> Iterator for Iter<WORDS> {
    type Item = Index;

    #[inline(always)]
    fn next(&mut self) -> Option<Index> {
        while self.rest == 0 {
            self.word += 1;
            self.rest = *self.words.get(self.word)?;
        }
        let bit = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some((64 * self.word + bit) as Index)
    }
}

impl<const WORDS: usize> FromIterator<Index> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = Index>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $Assign for Bits<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                unrolled!(i < WORDS => {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    self.0[i] = $word;
                });
            }
        }

        impl<const WORDS: usize> $Op for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $op(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
