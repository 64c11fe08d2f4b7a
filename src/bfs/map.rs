//! A map from states, for spaces too large for an array.

use super::State;
use std::collections::{BTreeMap, HashMap};

/// Hashing a state's number is about twice as fast as a tree of states, so the tree holds only
/// those that have no number of their own.
pub struct Map<S, T> {
    numbered: HashMap<usize, T>,
    unnumbered: BTreeMap<S, T>,
}

impl<S: State, T> Map<S, T> {
    pub fn new() -> Self {
        Map {
            numbered: HashMap::new(),
            unnumbered: BTreeMap::new(),
        }
    }

    pub fn get(&self, number: usize, state: S) -> Option<&T> {
        if number == usize::MAX {
            self.unnumbered.get(&state)
        } else {
            self.numbered.get(&number)
        }
    }

    /// Gives the value that `state` had before, if any.
    pub fn insert(&mut self, number: usize, state: S, value: T) -> Option<T> {
        if number == usize::MAX {
            self.unnumbered.insert(state, value)
        } else {
            self.numbered.insert(number, value)
        }
    }
}
