//! How states are numbered.

/// An integer of at most 64 bits, a `bool`, a tuple of two to four states, or an array of states.
///
/// # Other shapes
///
/// For more than four parts, nest the tuples or use an array. For a string of digits, such as a
/// sliding puzzle's tiles, use the number that it spells or an array of its digits.
///
/// ```
/// use fewest::bfs::Queue;
///
/// let mut two_marbles = Queue::new((9, 9, 9, 9));
/// assert!(two_marbles.push((1, 2, 3, 4), 0));
/// let mut three_marbles = Queue::new(((9, 9), (9, 9), (9, 9)));
/// assert!(three_marbles.push(((1, 2), (3, 4), (5, 6)), 0));
/// let mut lock = Queue::new([9; 5]);
/// assert!(lock.push(b"04096".map(|digit| digit - b'0'), 0));
/// ```
///
/// # Numbering
///
/// The parts of a state are the digits of its number: in a grid, (row, column) is number
/// row × columns + column. A type of your own can be a state too, if it numbers its values so
/// that `max` comes last.
pub trait State: Copy + Ord {
    /// Its number among the states from zero to `max`, if it is one of them.
    /// Where they are too many to number, any of them may share `usize::MAX`.
    fn index(self, max: Self) -> Option<usize>;
}

macro_rules! single_states {
    ($($type:ty)*) => {$(
        impl State for $type {
            // Each move comes here, so a call would double the time. That is also why this only
            // compares: in a debug build, `contains` and `min` are calls.
            #[inline(always)]
            fn index(self, max: Self) -> Option<usize> {
                match self as i128 {
                    number if number < 0 || self > max => None,
                    number if number > usize::MAX as i128 => Some(usize::MAX),
                    number => Some(number as usize),
                }
            }
        }
    )*};
}
single_states!(bool u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl<A: State, B: State> State for (A, B) {
    fn index(self, max: Self) -> Option<usize> {
        match (self.0.index(max.0), self.1.index(max.1)) {
            (Some(high), Some(low)) => Some(high.saturating_mul(count(max.1)).saturating_add(low)),
            _ => None,
        }
    }
}

impl<A: State, B: State, C: State> State for (A, B, C) {
    fn index(self, max: Self) -> Option<usize> {
        ((self.0, self.1), self.2).index(((max.0, max.1), max.2))
    }
}

impl<A: State, B: State, C: State, D: State> State for (A, B, C, D) {
    fn index(self, max: Self) -> Option<usize> {
        ((self.0, self.1, self.2), self.3).index(((max.0, max.1, max.2), max.3))
    }
}

impl<S: State, const N: usize> State for [S; N] {
    fn index(self, max: Self) -> Option<usize> {
        (0..N).try_fold(0_usize, |high, i| {
            let low: usize = self[i].index(max[i])?;
            Some(high.saturating_mul(count(max[i])).saturating_add(low))
        })
    }
}

/// How many states there are from zero to `max`, or `usize::MAX` if there are more.
pub fn count<S: State>(max: S) -> usize {
    match max.index(max) {
        Some(last) => last.saturating_add(1),
        None => 0,
    }
}
