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

    /// Each item ends a window, except those that only begin the first one.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let windows = |items: usize| items.saturating_sub(T::LENGTH - 1 - self.shared.len());
        let (least, most) = self.source.size_hint();
        (windows(least), most.map(windows))
    }
}

impl<X: Clone, I: ExactSizeIterator<Item = X>, T: Tuple<Item = X>> ExactSizeIterator
    for Windows<I, T>
{
}

/// Windows that go round for ever, and how many of them are left of the first lap.
#[derive(Clone)]
pub struct Lap<W>(pub W, pub usize);

impl<W: Iterator> Iterator for Lap<W> {
    type Item = W::Item;
    fn next(&mut self) -> Option<W::Item> {
        let Lap(windows, left) = self;
        *left = left.checked_sub(1)?;
        windows.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.1, Some(self.1))
    }
}

impl<W: Iterator> ExactSizeIterator for Lap<W> {}
