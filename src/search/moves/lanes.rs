//! Four 64-bit lanes, one for each orientation of a piece, with and without AVX2.

use std::ops::{BitAnd, BitOr};

pub const LANES: usize = 4;

/// A word for each orientation.
pub type PerLane = [u64; LANES];

/// The operations that act on all four words at once.
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(lanes: PerLane) -> Self;
    fn store(self) -> PerLane;
    fn without(self, other: Self) -> Self;
    /// Shifts each lane by its own count. A count of 64 or more gives zero.
    fn up(self, counts: Self) -> Self;
    fn down(self, counts: Self) -> Self;
    fn is_zero(self) -> bool;
    /// Moves each lane to the orientation so many clockwise quarter turns on.
    fn turned<const QUARTERS: usize>(self) -> Self;

    #[inline(always)]
    fn all(word: u64) -> Self {
        Self::load([word; LANES])
    }
}

/// Plain words, for any processor.
#[derive(Clone, Copy)]
pub struct Portable(PerLane);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, each: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|lane| each(self.0[lane], other.0[lane])))
    }
}

impl BitAnd for Portable {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for Portable {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn load(lanes: PerLane) -> Self {
        Self(lanes)
    }
    #[inline(always)]
    fn store(self) -> PerLane {
        self.0
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |word, other| word & !other)
    }
    #[inline(always)]
    fn up(self, counts: Self) -> Self {
        self.zip(counts, |word, count| word.unbounded_shl(count as u32))
    }
    #[inline(always)]
    fn down(self, counts: Self) -> Self {
        self.zip(counts, |word, count| word.unbounded_shr(count as u32))
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; LANES]
    }
    #[inline(always)]
    fn turned<const QUARTERS: usize>(self) -> Self {
        Self(std::array::from_fn(|lane| self.0[(lane + LANES - QUARTERS) % LANES]))
    }
}

/// Work that can run on either kind of lanes. Mark `run` as `inline(always)`, or it won't be built for AVX2.
pub trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs a kernel with the best instructions that this processor has.
#[inline]
pub fn accelerated<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if *avx2::AVAILABLE {
        // SAFETY: the processor has just been found to have every feature that `run` enables.
        return unsafe { avx2::run(kernel) };
    }
    portable(kernel)
}

/// Kept out of line, so that callers of `accelerated` stay small.
#[inline(never)]
pub fn portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    // SAFETY, throughout: `Avx2` is private, and is only named by `run`, which needs AVX2 to be called at all.
    use super::{BitAnd, BitOr, Kernel, Lanes, PerLane};
    use std::arch::x86_64::*;
    use std::sync::LazyLock;

    pub static AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    /// All four words in one register.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    impl BitAnd for Avx2 {
        type Output = Self;
        #[inline(always)]
        fn bitand(self, other: Self) -> Self {
            Self(unsafe { _mm256_and_si256(self.0, other.0) })
        }
    }

    impl BitOr for Avx2 {
        type Output = Self;
        #[inline(always)]
        fn bitor(self, other: Self) -> Self {
            Self(unsafe { _mm256_or_si256(self.0, other.0) })
        }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn load(lanes: PerLane) -> Self {
            Self(unsafe { std::mem::transmute::<PerLane, __m256i>(lanes) })
        }
        #[inline(always)]
        fn store(self) -> PerLane {
            unsafe { std::mem::transmute::<__m256i, PerLane>(self.0) }
        }
        #[inline(always)]
        fn without(self, other: Self) -> Self {
            Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }
        #[inline(always)]
        fn up(self, counts: Self) -> Self {
            Self(unsafe { _mm256_sllv_epi64(self.0, counts.0) })
        }
        #[inline(always)]
        fn down(self, counts: Self) -> Self {
            Self(unsafe { _mm256_srlv_epi64(self.0, counts.0) })
        }
        #[inline(always)]
        fn is_zero(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
        }
        #[inline(always)]
        fn turned<const QUARTERS: usize>(self) -> Self {
            Self(match QUARTERS {
                1 => unsafe { _mm256_permute4x64_epi64::<0b10_01_00_11>(self.0) },
                2 => unsafe { _mm256_permute4x64_epi64::<0b01_00_11_10>(self.0) },
                _ => unsafe { _mm256_permute4x64_epi64::<0b00_11_10_01>(self.0) },
            })
        }
    }
}
