//! Stands in for itertools.

mod joining;
mod picks;
pub mod product;
mod repeats;
mod tuples;

pub use self::joining::Format;
pub use crate::itertools_iproduct as iproduct;

pub trait Itertools: Iterator + Sized {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: std::fmt::Display,
    {
        Itertools::format(self, separator).to_string()
    }

    fn format(self, separator: &str) -> joining::Format<'_, Self> {
        joining::Format(Some(self).into(), separator)
    }

    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn sorted(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<Self::Item> = self.collect();
        items.sort();
        items.into_iter()
    }

    fn sorted_by_key<K: Ord, F>(self, key: F) -> std::vec::IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item) -> K,
    {
        let mut items: Vec<Self::Item> = self.collect();
        items.sort_by_key(key);
        items.into_iter()
    }

    fn unique(self) -> repeats::Unique<Self> {
        repeats::Unique(self, Default::default())
    }

    fn permutations(self, k: usize) -> picks::Picks<Self> {
        picks::Picks::new(self, k, true)
    }

    fn combinations(self, k: usize) -> picks::Picks<Self> {
        picks::Picks::new(self, k, false)
    }

    fn tuple_combinations<T: tuples::Tuple<Item = Self::Item>>(self) -> tuples::Loops<Self, T> {
        tuples::Loops {
            innermost: self,
            outer: Vec::new(),
            shape: Default::default(),
        }
    }

    fn tuple_windows<T: tuples::Tuple<Item = Self::Item>>(self) -> tuples::Windows<Self, T> {
        tuples::Windows(self, Default::default(), Default::default())
    }
}

impl<I: Iterator> Itertools for I {}

/// Pairs the lists up from the left, then flattens ((a, b), c) to (a, b, c).
#[macro_export]
macro_rules! itertools_iproduct {
    (@ $pairs:expr, $pattern:pat, [$($name:ident)*]) => {
        std::iter::Iterator::map($pairs, |$pattern| ($($name,)*))
    };
    (@ $pairs:expr, $pattern:pat, [$($name:ident)*], $list:expr $(, $rest:expr)*) => {
        $crate::itertools_iproduct!(
            @ $crate::itertools::product::Product::new($pairs, $list),
            ($pattern, __item), [$($name)* __item] $(, $rest)*
        )
    };
    () => {
        std::iter::once(())
    };
    ($list:expr $(, $rest:expr)* $(,)?) => {
        $crate::itertools_iproduct!(
            @ std::iter::IntoIterator::into_iter($list), __item, [__item] $(, $rest)*
        )
    };
}
