use super::picks::Picks;
use std::collections::VecDeque;
use std::marker::PhantomData;

/// From one to twelve items of the same type.
pub trait Tuple: Sized {
    type Item;
    const LENGTH: usize;
    fn filled(items: impl Iterator<Item = Self::Item>) -> Option<Self>;
}

macro_rules! tuples_up_to {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first> Tuple for ($first, $($rest,)*) {
            type Item = $first;
            const LENGTH: usize = [stringify!($first), $(stringify!($rest)),*].len();
            fn filled(mut items: impl Iterator<Item = $first>) -> Option<Self> {
                Some((items.next()?, $(Option::<$rest>::from(items.next())?,)*))
            }
        }
        tuples_up_to!($($rest)*);
    };
}
tuples_up_to!(T T T T T T T T T T T T);

#[derive(Clone)]
pub struct TuplePicks<P, T>(pub P, pub PhantomData<T>);

impl<X: Clone, I: Iterator<Item = X>, T: Tuple<Item = X>> Iterator for TuplePicks<Picks<I>, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        T::filled(self.0.advance()?.cloned())
    }
}

/// The items, and those of the latest window that the next one shares.
#[derive(Clone)]
pub struct Windows<I: Iterator, T>(pub I, pub VecDeque<I::Item>, pub PhantomData<T>);

impl<X: Clone, I: Iterator<Item = X>, T: Tuple<Item = X>> Iterator for Windows<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        while self.1.len() < T::LENGTH {
            self.1.push_back(self.0.next()?);
        }
        let first: Option<X> = self.1.pop_front();
        T::filled(first.into_iter().chain(self.1.iter().cloned()))
    }
}
