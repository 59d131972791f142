//! The net's weights and the file that holds them.
//!
//! The file is 16-bit numbers: the format version, the channels, the blocks, then the layers in the
//! order of [`Net`]'s fields, each in the order of its own. They are written as zigzag varints, so
//! nearly every weight is one byte, which also suits the page's compression.

use std::sync::{Arc, LazyLock};

use bytemuck::pod_read_unaligned;
use wide::{i16x8, i32x4};

use super::ACTIVATION_BITS;
use super::kernel::TAPS;
use super::simd::{CHANNELS, Vector, Weights};

const FORMAT: i16 = 3;
/// The board's mean, and the maxima of the board, the row and the column.
const POOLS: usize = 4;
const VALUE_HIDDEN: usize = 64;
/// The heads' weights count in units of 2^-12.
pub const HEAD_BITS: i32 = 12;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("not a net of format {FORMAT} with {CHANNELS} channels")]
    Format,
    #[error("the net's length does not match its header")]
    Length,
}

pub struct Net {
    pub(super) stem: Layer,
    pub(super) blocks: Vec<[Layer; 2]>,
    pub(super) policy: Dense<CHANNELS, 1>,
    pub(super) value_hidden: Dense<{ 2 * CHANNELS }, VALUE_HIDDEN>,
    pub(super) value: Dense<VALUE_HIDDEN, 1>,
}

/// A convolution with a fixed point of its own. The scales count in units of 2^-15.
pub struct Layer {
    /// Turns activations into the small numbers that are multiplied.
    pub input_scale: i16,
    /// Turns sums back into activations.
    pub output_scale: i16,
    pub bias: Vector,
    /// By tap, then by input channel.
    pub filter: Vec<Weights>,
    /// By pool, then by input channel. Only a block's second layer has any.
    pub context: Vec<Weights>,
    /// The filter again, by input channel.
    #[cfg(target_arch = "x86_64")]
    pub fans: Vec<super::avx512::Fan>,
}

pub(super) struct Dense<const IN: usize, const OUT: usize> {
    weights: Vec<[i16; IN]>,
    bias: [i32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    /// The sums, which still carry the weights' fraction.
    #[inline(always)]
    pub fn apply(&self, input: &[i16; IN]) -> [i32; OUT] {
        const { assert!(IN.is_multiple_of(8)) };
        let mut sums = self.bias;
        for (sum, weights) in sums.iter_mut().zip(&self.weights) {
            let mut lanes = i32x4::ZERO;
            for (&weights, &values) in weights.as_chunks().0.iter().zip(input.as_chunks().0) {
                lanes += i16x8::from_array(weights).dot(i16x8::from_array(values));
            }
            *sum = sum.wrapping_add(lanes.reduce_add());
        }
        sums
    }
}

impl Net {
    /// The strongest net so far.
    pub fn shipped() -> Arc<Self> {
        static NET: LazyLock<Arc<Net>> =
            LazyLock::new(|| Net::embedded(include_bytes!("../../../../assets/net/net.bin")));
        Arc::clone(&NET)
    }

    /// A small net that is never trained further, so that a level means the same in every release.
    pub fn of_levels() -> Arc<Self> {
        static NET: LazyLock<Arc<Net>> =
            LazyLock::new(|| Net::embedded(include_bytes!("../../../../assets/net/levels.bin")));
        Arc::clone(&NET)
    }

    fn embedded(bytes: &[u8]) -> Arc<Self> {
        Arc::new(Self::from_bytes(bytes).expect("the embedded nets are valid"))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetError> {
        let numbers: Vec<i16> = bytes.split_inclusive(|&byte| byte < 0x80).map(varint).collect();
        let [FORMAT, channels, blocks, ref rest @ ..] = numbers[..] else {
            return Err(NetError::Format);
        };
        if channels != CHANNELS as i16 {
            return Err(NetError::Format);
        }
        let mut file = Reader(rest);
        let net = Self {
            stem: file.layer(0)?,
            blocks: (0..blocks)
                .map(|_| Ok([file.layer(0)?, file.layer(POOLS)?]))
                .collect::<Result<_, _>>()?,
            policy: file.dense()?,
            value_hidden: file.dense()?,
            value: file.dense()?,
        };
        if file.0.is_empty() { Ok(net) } else { Err(NetError::Length) }
    }
}

fn varint(bytes: &[u8]) -> i16 {
    let zigzag = bytes.iter().rev().fold(0, |high, &byte| high << 7 | u16::from(byte & 0x7f));
    (zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed()
}

struct Reader<'a>(&'a [i16]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [i16], NetError> {
        self.0.split_off(..count).ok_or(NetError::Length)
    }

    fn vector(&mut self) -> Result<Vector, NetError> {
        Ok(pod_read_unaligned(bytemuck::cast_slice(self.take(CHANNELS)?)))
    }

    fn matrices(&mut self, count: usize) -> Result<Vec<Weights>, NetError> {
        (0..count * CHANNELS).map(|_| self.vector().map(Weights)).collect()
    }

    fn layer(&mut self, pools: usize) -> Result<Layer, NetError> {
        let (input_scale, output_scale) = (self.take(1)?[0], self.take(1)?[0]);
        let (bias, filter) = (self.vector()?, self.matrices(TAPS)?);
        Ok(Layer {
            input_scale,
            output_scale,
            bias,
            #[cfg(target_arch = "x86_64")]
            fans: super::avx512::Fan::all_of(&filter),
            filter,
            context: self.matrices(pools)?,
        })
    }

    fn dense<const IN: usize, const OUT: usize>(&mut self) -> Result<Dense<IN, OUT>, NetError> {
        let (weights, bias) = (self.take(IN * OUT)?.as_chunks().0.to_vec(), self.take(OUT)?);
        let bias = std::array::from_fn(|output| i32::from(bias[output]) << ACTIVATION_BITS);
        Ok(Dense { weights, bias })
    }
}
