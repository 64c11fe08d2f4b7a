//! Which states have been met.

use super::map::Map;
use super::state::count;
use super::State;

/// Up to this many bits, 8 MiB, their room does not matter, but the time to clear them does.
const FEW_BITS: usize = 1 << 26;
/// An entry takes about as long as clearing this many bits.
const ENTRY_TIME: usize = 1 << 15;
/// An entry takes about the room of this many bits, while its table grows.
const ENTRY_ROOM: usize = 256;

pub struct Seen<S> {
    max: S,
    possible_states: usize,
    /// A bit for each possible state, 64 to a word. There are none while entries cost less.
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
        seen.use_bits_if_cheaper();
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
            self.use_bits_if_cheaper();
        }
        is_first
    }

    fn use_bits_if_cheaper(&mut self) {
        let are_few: bool = self.possible_states <= FEW_BITS;
        let entry_cost: usize = if are_few { ENTRY_TIME } else { ENTRY_ROOM };
        if self.words.is_empty() && self.possible_states / entry_cost <= self.entries.len() {
            self.words = vec![0; self.possible_states / 64 + 1];
            for number in self.entries.take_numbers() {
                self.words[number / 64] |= bit(number);
            }
        }
    }
}

/// The bit that stands for a state within its word.
fn bit(number: usize) -> u64 {
    1 << (number % 64)
}
