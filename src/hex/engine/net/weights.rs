//! The net's weights and the file that holds them.
//!
//! The file is little-endian 16-bit numbers: the format version, the channels, the blocks, then
//! each layer's weights and biases in the order of [`Net`]'s fields, in units of 2^-12. A layer's
//! weights run by output, then tap, then input.

use std::sync::{Arc, LazyLock};

use super::ACTIVATION_BITS;
use super::kernel::{CHANNELS, Filter, PairWeights, TAPS, WEIGHT_BITS};

const FORMAT: i16 = 1;
/// A mean and a maximum over the board for each channel.
pub const POOLED: usize = 2 * CHANNELS;
pub const VALUE_HIDDEN: usize = 64;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("not a net of format {FORMAT} with {CHANNELS} channels")]
    Format,
    #[error("the net's length does not match its header")]
    Length,
}

pub struct Net {
    pub(super) stem: Convolution,
    pub(super) blocks: Vec<Block>,
    pub(super) policy: Dense<CHANNELS, 1>,
    pub(super) value_hidden: Dense<POOLED, VALUE_HIDDEN>,
    pub(super) value: Dense<VALUE_HIDDEN, 1>,
}

pub(super) struct Block {
    pub first: Convolution,
    /// Turns the pooled board into a shift of `second`'s bias.
    pub context: Dense<POOLED, CHANNELS>,
    pub second: Convolution,
}

pub(super) struct Convolution {
    pub filter: Box<Filter>,
    /// In the units of a sum, plus the half that makes the final shift round.
    pub bias: [i32; CHANNELS],
}

pub(super) struct Dense<const IN: usize, const OUT: usize> {
    weights: Vec<[i16; IN]>,
    bias: [i32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    /// The sums, which still carry the weights' fraction.
    #[inline(always)]
    pub fn apply(&self, input: &[i16; IN]) -> [i32; OUT] {
        let mut sums = self.bias;
        for (sum, weights) in sums.iter_mut().zip(&self.weights) {
            for (&weight, &value) in weights.iter().zip(input) {
                *sum = sum.wrapping_add(i32::from(weight) * i32::from(value));
            }
        }
        sums
    }
}

impl Net {
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Net>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../../../assets/net/net.bin");
            Arc::new(Net::from_bytes(bytes).expect("the embedded net is valid"))
        });
        Arc::clone(&SHIPPED)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetError> {
        let (pairs, odd_byte) = bytes.as_chunks();
        let numbers: Vec<i16> = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let [FORMAT, channels, blocks, ref rest @ ..] = numbers[..] else {
            return Err(NetError::Format);
        };
        if channels != CHANNELS as i16 {
            return Err(NetError::Format);
        }
        let mut file = Reader(rest);
        let net = Self {
            stem: file.convolution()?,
            blocks: (0..blocks).map(|_| file.block()).collect::<Result<_, _>>()?,
            policy: file.dense()?,
            value_hidden: file.dense()?,
            value: file.dense()?,
        };
        if file.0.is_empty() && odd_byte.is_empty() { Ok(net) } else { Err(NetError::Length) }
    }
}

struct Reader<'a>(&'a [i16]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [i16], NetError> {
        self.0.split_off(..count).ok_or(NetError::Length)
    }

    fn bias<const OUT: usize>(&mut self) -> Result<[i32; OUT], NetError> {
        let bias = self.take(OUT)?;
        Ok(std::array::from_fn(|output| i32::from(bias[output]) << ACTIVATION_BITS))
    }

    fn dense<const IN: usize, const OUT: usize>(&mut self) -> Result<Dense<IN, OUT>, NetError> {
        Ok(Dense { weights: self.take(IN * OUT)?.as_chunks().0.to_vec(), bias: self.bias()? })
    }

    fn convolution(&mut self) -> Result<Convolution, NetError> {
        let mut filter = Box::new([[PairWeights([0; 2 * CHANNELS]); CHANNELS / 2]; TAPS]);
        for output in 0..CHANNELS {
            for tap in filter.iter_mut() {
                for (input, &weight) in self.take(CHANNELS)?.iter().enumerate() {
                    tap[input / 2].0[2 * output + input % 2] = weight;
                }
            }
        }
        Ok(Convolution { filter, bias: self.bias()?.map(|bias| bias + (1 << (WEIGHT_BITS - 1))) })
    }

    fn block(&mut self) -> Result<Block, NetError> {
        Ok(Block {
            first: self.convolution()?,
            context: self.dense()?,
            second: self.convolution()?,
        })
    }
}
