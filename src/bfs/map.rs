//! A map from states, for spaces too large for an array.

use super::State;
use std::collections::{BTreeMap, HashMap};

/// Finds a state by its number, or in a tree if it has no number of its own.
///
/// # Speed
///
/// The tree could hold every state, but hashing a number is about twice as fast.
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

    pub fn len(&self) -> usize {
        self.numbered.len() + self.unnumbered.len()
    }

    /// Takes out the numbered states, and gives their numbers.
    pub fn take_numbers(&mut self) -> impl Iterator<Item = usize> {
        std::mem::take(&mut self.numbered).into_keys()
    }
}
