use super::tuples::Tuple;
use std::collections::VecDeque;
use std::marker::PhantomData;

#[derive(Clone)]
pub struct Windows<I: Iterator, T> {
    pub source: I,
    /// The items of the latest window that the next one shares.
    pub shared: VecDeque<I::Item>,
    pub shape: PhantomData<T>,
}

impl<X: Clone, I: Iterator<Item = X>, T: Tuple<Item = X>> Iterator for Windows<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        while self.shared.len() < T::LENGTH {
            self.shared.push_back(self.source.next()?);
        }
        let first: Option<X> = self.shared.pop_front();
        T::filled(first.into_iter().chain(self.shared.iter().cloned()))
    }
}
