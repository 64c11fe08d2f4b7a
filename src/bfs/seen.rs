//! Which states have been met.

use super::map::Map;
use super::state::count;
use super::State;

/// An entry takes about this much room while its table grows.
const BITS_PER_ENTRY: usize = 256;
/// This many bits, 128 KiB, are too few to be worth saving.
const SPARE_BITS: usize = 1 << 20;

pub struct Seen<S> {
    max: S,
    possible_states: usize,
    /// A bit for each possible state, 64 to a word. There are none while entries take less room.
    words: Vec<u64>,
    /// An entry for each state met that has no bit.
    entries: Map<S, ()>,
}

impl<S: State> Seen<S> {
    pub fn new(max: S) -> Self {
        let mut seen = Seen {
            max,
            possible_states: count(max),
            words: Vec::new(),
            entries: Map::new(),
        };
        seen.use_bits_if_smaller();
        seen
    }

    /// Whether `state` is within bounds and has not been met.
    pub fn lacks(&self, state: S) -> bool {
        let number: usize = match state.index(self.max) {
            Some(number) => number,
            None => return false,
        };
        match self.words.get(number / 64) {
            Some(word) => word & bit(number) == 0,
            None => self.entries.get(number, state).is_none(),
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
            None => self.insert_entry(number, state),
        }
    }

    fn insert_entry(&mut self, number: usize, state: S) -> bool {
        let is_first = self.entries.insert(number, state, ()).is_none();
        if is_first {
            self.use_bits_if_smaller();
        }
        is_first
    }

    fn use_bits_if_smaller(&mut self) {
        let room: usize = self.entries.len().saturating_mul(BITS_PER_ENTRY);
        if self.words.is_empty() && self.possible_states < room.saturating_add(SPARE_BITS) {
            let mut words: Vec<u64> = vec![0; self.possible_states / 64 + 1];
            self.entries.retain(|number| {
                let has_bit = number / 64 < words.len();
                if has_bit {
                    words[number / 64] |= bit(number);
                }
                !has_bit
            });
            self.words = words;
        }
    }
}

/// The bit that stands for a state within its word.
fn bit(number: usize) -> u64 {
    1 << (number % 64)
}
