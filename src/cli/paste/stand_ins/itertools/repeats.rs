use std::collections::HashSet;
use std::hash::Hash;

/// The items, and those that have been given already.
#[derive(Clone)]
pub struct Unique<I: Iterator>(pub I, pub HashSet<I::Item>);

impl<T: Clone + Eq + Hash, I: Iterator<Item = T>> Iterator for Unique<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let Unique(items, given) = self;
        items.find(|item| given.insert(item.clone()))
    }
}

impl<T: Clone + Eq + Hash, I: DoubleEndedIterator<Item = T>> DoubleEndedIterator for Unique<I> {
    fn next_back(&mut self) -> Option<T> {
        let Unique(items, given) = self;
        items.rfind(|item| given.insert(item.clone()))
    }
}

/// The first item of each run of equal ones.
pub struct Dedup<I: Iterator>(pub std::iter::Peekable<std::iter::Fuse<I>>);

// A derived `Clone` would not ask that the peeked item can be cloned.
impl<T: Clone, I: Iterator<Item = T> + Clone> Clone for Dedup<I> {
    fn clone(&self) -> Self {
        Dedup(self.0.clone())
    }
}

impl<T: PartialEq, I: Iterator<Item = T>> Iterator for Dedup<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let first: T = self.0.next()?;
        while self.0.next_if_eq(&first).is_some() {}
        Some(first)
    }
}

/// The length and the first item of each run of equal ones.
pub struct Runs<I: Iterator>(pub std::iter::Peekable<std::iter::Fuse<I>>);

// A derived `Clone` would not ask that the peeked item can be cloned.
impl<T: Clone, I: Iterator<Item = T> + Clone> Clone for Runs<I> {
    fn clone(&self) -> Self {
        Runs(self.0.clone())
    }
}

impl<T: PartialEq, I: Iterator<Item = T>> Iterator for Runs<I> {
    type Item = (usize, T);
    fn next(&mut self) -> Option<(usize, T)> {
        let (mut length, first) = (1, self.0.next()?);
        while self.0.next_if_eq(&first).is_some() {
            length += 1;
        }
        Some((length, first))
    }
}
