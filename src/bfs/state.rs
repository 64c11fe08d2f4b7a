//! How states are numbered.

/// An integer, a `bool`, or a pair, triple or array of states.
///
/// # Numbering
///
/// The parts of a state are the digits of its number: in a grid, (row, column) is number
/// row × columns + column. A type of your own can be a state too, if it numbers its values so
/// that `max` comes last.
pub trait State: Copy + Ord {
    /// Its number among the states from zero to `max`, if it is one of them.
    /// `usize::MAX` stands for every number from there up.
    fn index(self, max: Self) -> Option<usize>;
}

macro_rules! single_states {
    ($($type:ty)*) => {$(
        impl State for $type {
            #[inline]
            fn index(self, max: Self) -> Option<usize> {
                // As `u64`, a negative state is above any legal `max`.
                let within = max >= Self::default() && self as u64 <= max as u64;
                within.then_some((self as u64).min(usize::MAX as u64) as usize)
            }
        }
    )*};
}
single_states!(bool u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl<A: State, B: State> State for (A, B) {
    fn index(self, max: Self) -> Option<usize> {
        append(self.0.index(max.0)?, self.1, max.1)
    }
}

impl<A: State, B: State, C: State> State for (A, B, C) {
    fn index(self, max: Self) -> Option<usize> {
        append((self.0, self.1).index((max.0, max.1))?, self.2, max.2)
    }
}

impl<S: State, const N: usize> State for [S; N] {
    fn index(self, max: Self) -> Option<usize> {
        (0..N).try_fold(0, |number, i| append(number, self[i], max[i]))
    }
}

/// How many states there are from zero to `max`, or `usize::MAX` if there are more.
pub fn count<S: State>(max: S) -> usize {
    max.index(max).map_or(0, |last| last.saturating_add(1))
}

/// Writes one more digit after `number`.
fn append<S: State>(number: usize, digit: S, max: S) -> Option<usize> {
    let shifted: usize = number.saturating_mul(count(max));
    Some(shifted.saturating_add(digit.index(max)?))
}
