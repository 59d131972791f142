//! Activations as lists of their positive values, and the loops that take nearly all the time.

use std::array::from_fn;

pub const CHANNELS: usize = 48;

/// One cell's channels.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Vector(pub [f32; CHANNELS]);

impl Vector {
    pub const ZERO: Self = Self([0.0; CHANNELS]);
}

pub fn add(sum: &mut Vector, term: &Vector) {
    *sum = Vector(from_fn(|channel| sum.0[channel] + term.0[channel]));
}

/// A positive value of one channel.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub value: f32,
    pub slot: u16,
    /// Where the value stands in its channel's list. A copy, such as a row's maximum, keeps this,
    /// so that its gradient finds the way back.
    pub source: u16,
}

/// A rectified grid, channel by channel.
pub struct Activations {
    entries: Vec<Entry>,
    starts: [usize; CHANNELS + 1],
}

impl Activations {
    pub fn of(grid: &[Vector], slots: &[usize]) -> Self {
        let mut counts = [0u32; CHANNELS];
        for &slot in slots {
            counts = from_fn(|channel| counts[channel] + u32::from(grid[slot].0[channel] > 0.0));
        }
        let mut starts = [0; CHANNELS + 1];
        for channel in 0..CHANNELS {
            starts[channel + 1] = starts[channel] + counts[channel] as usize;
        }
        let (mut entries, mut ends) = (vec![Entry::default(); starts[CHANNELS]], starts);
        for &slot in slots {
            let cell = &grid[slot].0;
            let bit = |channel: usize| u64::from(cell[channel] > 0.0) << channel;
            let mut positive = (0..CHANNELS).fold(0, |bits, channel| bits | bit(channel));
            while positive != 0 {
                let channel = positive.trailing_zeros() as usize;
                positive &= positive - 1;
                let source = (ends[channel] - starts[channel]) as u16;
                entries[ends[channel]] = Entry { value: cell[channel], slot: slot as u16, source };
                ends[channel] += 1;
            }
        }
        Self { entries, starts }
    }

    pub fn channels(&self) -> impl Iterator<Item = &[Entry]> {
        self.starts.windows(2).map(|ends| &self.entries[ends[0]..ends[1]])
    }
}

/// Adds each entry's share to the cells that see it at `offsets`.
#[inline(never)]
pub fn spread<const N: usize>(
    entries: &[Entry],
    weights: [&Vector; N],
    offsets: [usize; N],
    grid: &mut [Vector],
) {
    let weights = weights.map(|weights| weights.0);
    for entry in entries {
        for tap in 0..N {
            let cell = &mut grid[usize::from(entry.slot).wrapping_sub(offsets[tap])].0;
            *cell = from_fn(|channel| entry.value.mul_add(weights[tap][channel], cell[channel]));
        }
    }
}

/// The gradient of [`spread`]'s weights, added to `slopes`, given that of `grid`.
#[inline(never)]
pub fn weight_slopes<const N: usize>(
    entries: &[Entry],
    offsets: [usize; N],
    grid: &[Vector],
    slopes: [&mut Vector; N],
) {
    let mut sums = [[0.0; CHANNELS]; N];
    for entry in entries {
        for tap in 0..N {
            let cell = &grid[usize::from(entry.slot).wrapping_sub(offsets[tap])].0;
            sums[tap] = from_fn(|channel| entry.value.mul_add(cell[channel], sums[tap][channel]));
        }
    }
    slopes.into_iter().zip(sums).for_each(|(slope, sums)| add(slope, &Vector(sums)));
}

/// The gradient of [`spread`]'s entries, each added to its source's in `slopes`.
#[inline(never)]
pub fn entry_slopes<const N: usize>(
    entries: &[Entry],
    weights: [&Vector; N],
    offsets: [usize; N],
    grid: &[Vector],
    slopes: &mut [Lanes],
) {
    let weights = weights.map(|weights| weights.0);
    for entry in entries {
        let mut sums = [0.0; CHANNELS];
        for tap in 0..N {
            let cell = &grid[usize::from(entry.slot).wrapping_sub(offsets[tap])].0;
            sums = from_fn(|channel| weights[tap][channel].mul_add(cell[channel], sums[channel]));
        }
        let lanes = &mut slopes[usize::from(entry.source)];
        *lanes = from_fn(|lane| lanes[lane] + sums[lane] + (sums[16 + lane] + sums[32 + lane]));
    }
}

/// A sum in parts, which are added up only once.
pub type Lanes = [f32; 16];

pub fn total(lanes: &Lanes) -> f32 {
    let eight: [f32; 8] = from_fn(|lane| lanes[lane] + lanes[8 + lane]);
    let four: [f32; 4] = from_fn(|lane| eight[lane] + eight[4 + lane]);
    (four[0] + four[2]) + (four[1] + four[3])
}
