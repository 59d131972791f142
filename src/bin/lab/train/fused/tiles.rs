//! Intel's matrix unit (AMX), which multiplies 16 rows of bfloat16 at a time. Stable Rust has no
//! intrinsics for it.

use std::arch::asm;
use std::marker::PhantomData;
use std::sync::LazyLock;

use super::vector::{CHANNELS, Vector};

pub const ROWS: usize = 16;
/// The numbers in a row of a left factor, and so the rows of a right one.
pub const DEPTH: usize = 32;
const ROW_BYTES: usize = 2 * DEPTH;
/// The bytes in a row of sums or of a [`Block`], which is three tiles wide.
const WIDTH: usize = size_of::<Vector>();
const _: () = assert!(WIDTH == 3 * ROW_BYTES);

/// A right factor. Each word holds one column's numbers from two rows.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Block(pub [[u32; CHANNELS]; ROWS]);

/// Proof that this thread's tiles are set up. Nothing else may use them while it is in use.
#[derive(Clone, Copy)]
pub struct Tiles(PhantomData<*const ()>);

/// Linux grants the tiles to a process that asks, and refuses if the processor has none.
static IS_GRANTED: LazyLock<bool> = LazyLock::new(|| {
    const ARCH_PRCTL: i64 = 158;
    const REQUEST_PERMISSION: u64 = 0x1023;
    const TILE_DATA: u64 = 18;
    let status: i64;
    // SAFETY: the call takes no pointers, and only lets the kernel save more registers.
    unsafe {
        asm!("syscall", inlateout("rax") ARCH_PRCTL => status, in("rdi") REQUEST_PERMISSION,
            in("rsi") TILE_DATA, lateout("rcx") _, lateout("r11") _, options(nostack));
    }
    status == 0
});

/// Adds tile `$left` times the three tiles of a [`Block`] to the sums in tiles 0 to 2.
macro_rules! add_product {
    ($left:literal, $rows:expr, $stride:expr, $block:expr) => {
        asm!(
            concat!("tileloadd ", $left, ", [{rows} + {stride}]"),
            "tileloadd tmm5, [{block} + {width}]",
            concat!("tdpbf16ps tmm0, ", $left, ", tmm5"),
            "tileloadd tmm6, [{block} + {width} + 64]",
            concat!("tdpbf16ps tmm1, ", $left, ", tmm6"),
            "tileloadd tmm7, [{block} + {width} + 128]",
            concat!("tdpbf16ps tmm2, ", $left, ", tmm7"),
            rows = in(reg) $rows, stride = in(reg) $stride,
            block = in(reg) $block, width = in(reg) WIDTH,
            options(nostack, preserves_flags, readonly),
        )
    };
}

impl Tiles {
    pub fn try_new() -> Option<Self> {
        IS_GRANTED.then(|| {
            let mut layout = [0u8; 64];
            layout[0] = 1;
            for tile in 0..8 {
                (layout[16 + 2 * tile], layout[48 + tile]) = (ROW_BYTES as u8, ROWS as u8);
            }
            // SAFETY: the tiles were granted, and this is a valid layout of the first palette.
            unsafe { asm!("ldtilecfg [{}]", in(reg) &layout, options(nostack, readonly)) };
            Self(PhantomData)
        })
    }

    /// Sums the product of each term, on top of the earlier `sums` if it `keeps` them. A term's
    /// left rows lie `stride` numbers apart.
    #[inline(always)]
    pub fn multiply<'a>(
        self,
        sums: &mut [Vector; ROWS],
        keeps: bool,
        stride: usize,
        terms: impl Iterator<Item = (&'a [u16], &'a Block)>,
    ) {
        let stride = stride * size_of::<u16>();
        // SAFETY: the tiles are set up, the compiler itself never uses them, the sums and the
        // blocks are three tiles wide, and the left rows are checked.
        unsafe {
            if keeps {
                asm!("tileloadd tmm0, [{0} + {1}]", "tileloadd tmm1, [{0} + {1} + 64]",
                    "tileloadd tmm2, [{0} + {1} + 128]", in(reg) &*sums, in(reg) WIDTH,
                    options(nostack, preserves_flags, readonly));
            } else {
                asm!("tilezero tmm0", "tilezero tmm1", "tilezero tmm2", options(nostack, nomem));
            }
            for (nth, (left, block)) in terms.enumerate() {
                assert!(size_of_val(left) >= (ROWS - 1) * stride + ROW_BYTES);
                let rows = left.as_ptr();
                // Two left tiles take turns, so that one loads while the other is in use.
                if nth % 2 == 0 {
                    add_product!("tmm3", rows, stride, block);
                } else {
                    add_product!("tmm4", rows, stride, block);
                }
            }
            asm!("tilestored [{0} + {1}], tmm0", "tilestored [{0} + {1} + 64], tmm1",
                "tilestored [{0} + {1} + 128], tmm2", in(reg) sums, in(reg) WIDTH,
                options(nostack, preserves_flags));
        }
    }
}
