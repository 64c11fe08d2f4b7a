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
