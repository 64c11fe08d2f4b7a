//! Which states have been met.

use super::map::Map;
use super::state::count;
use super::State;

/// This many bits take 8 MiB.
const MAX_BITS: usize = 1 << 26;

pub struct Seen<S> {
    max: S,
    /// A bit for each possible state, 64 to a word. There are none if too many are possible.
    words: Vec<u64>,
    /// The states met that have no bit.
    others: Map<S, ()>,
}

impl<S: State> Seen<S> {
    pub fn new(max: S) -> Self {
        let mut words: Vec<u64> = Vec::new();
        if count(max) <= MAX_BITS {
            words = vec![0; count(max) / 64 + 1];
        }
        let others: Map<S, ()> = Map::new();
        Seen { max, words, others }
    }

    /// Whether `state` is within bounds and has not been met.
    pub fn lacks(&self, state: S) -> bool {
        let number: usize = match state.index(self.max) {
            Some(number) => number,
            None => return false,
        };
        match self.words.get(number / 64) {
            Some(word) => word & bit(number) == 0,
            None => self.others.get(number, state).is_none(),
        }
    }

    /// Marks `state` as met, and tells whether it was within bounds and new.
    // A call for each move would make a search about 1.3 times as slow.
    #[inline(always)]
    pub fn insert(&mut self, state: S) -> bool {
        let number: usize = match state.index(self.max) {
            Some(number) => number,
            None => return false,
        };
        match self.words.get_mut(number / 64) {
            Some(word) if *word & bit(number) != 0 => false,
            Some(word) => {
                *word |= bit(number);
                true
            }
            None => self.others.insert(number, state, ()).is_none(),
        }
    }
}

/// The bit that stands for a state within its word.
fn bit(number: usize) -> u64 {
    1 << (number % 64)
}
