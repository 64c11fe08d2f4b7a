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

/// Nested loops, each of which starts after the item of the one around it.
#[derive(Clone)]
pub struct Loops<I: Iterator, T> {
    pub innermost: I,
    /// Each outer loop's item, and what that loop has left.
    pub outer: Vec<(I::Item, I)>,
    pub shape: PhantomData<T>,
}

impl<X: Clone, I: Iterator<Item = X> + Clone, T: Tuple<Item = X>> Iterator for Loops<I, T> {
    type Item = T;
    #[inline]
    fn next(&mut self) -> Option<T> {
        loop {
            match self.innermost.next() {
                Some(last) if self.outer.len() + 1 == T::LENGTH => {
                    let earlier = self.outer.iter().map(|(item, _)| item.clone());
                    return T::filled(earlier.chain(Some(last)));
                }
                Some(item) => self.outer.push((item, self.innermost.clone())),
                None => self.innermost = self.outer.pop()?.1,
            }
        }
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
