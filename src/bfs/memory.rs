//! Remembers states in an array if there is room, and otherwise in a map.

use super::state::count;
use super::State;
use std::collections::{BTreeMap, HashMap};

/// The states met so far, a bit for each if there are at most 2²⁶ possible ones.
pub struct Seen<S> {
    max: S,
    bits: Vec<u64>,
    /// Boxed, so that the search loop can keep the other fields in registers.
    map: Box<Map<S, ()>>,
}

impl<S: State> Seen<S> {
    pub fn new(max: S) -> Self {
        let fits: bool = count(max) <= 1 << 26;
        let bits = vec![0; if fits { count(max) / 64 + 1 } else { 0 }];
        let map = Box::new(Map(HashMap::new(), BTreeMap::new()));
        Seen { max, bits, map }
    }

    /// Tells whether `state` is within bounds and new.
    #[inline(always)]
    pub fn insert(&mut self, state: S) -> bool {
        let i: usize = match state.index(self.max) {
            Some(i) => i,
            None => return false,
        };
        let bit: u64 = 1 << (i % 64);
        match self.bits.get_mut(i / 64) {
            Some(word) if *word & bit != 0 => false,
            Some(word) => {
                *word |= bit;
                true
            }
            None => self.map.insert(i, state, ()),
        }
    }
}

/// Each reached state's place in the queue.
pub struct Places<S>(Vec<Option<u32>>, Map<S, u32>);

impl<S: State> Places<S> {
    pub fn of(queue: &[S], max: S) -> Self {
        // A table is only worth its memory if one possible state in 16 was reached.
        let fits: bool = count(max) / 16 < queue.len();
        let mut table = vec![None; if fits { count(max) } else { 0 }];
        let mut map = Map(HashMap::new(), BTreeMap::new());
        for (&state, at) in queue.iter().zip(0..) {
            match state.index(max).unwrap() {
                i if fits => table[i] = Some(at),
                i => _ = map.insert(i, state, at),
            }
        }
        Places(table, map)
    }

    /// `i` is the state's number.
    pub fn look_up(&self, i: usize, state: S) -> Option<u32> {
        let Places(table, Map(hashed, tree)) = self;
        let mapped = || hashed.get(&i).or(tree.get(&state)).copied();
        table.get(i).map_or_else(mapped, |&at| at)
    }
}

/// Hashes a state's number. A state with no number of its own goes into the tree.
struct Map<S, T>(HashMap<usize, T>, BTreeMap<S, T>);

impl<S: State, T> Map<S, T> {
    #[cold]
    fn insert(&mut self, i: usize, state: S, value: T) -> bool {
        match i {
            usize::MAX => self.1.insert(state, value).is_none(),
            _ => self.0.insert(i, value).is_none(),
        }
    }
}
