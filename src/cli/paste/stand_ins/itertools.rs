//! Stands in for itertools.

pub use self::joining::Format;
pub use self::product::Product;
pub use crate::itertools_iproduct as iproduct;
pub use crate::itertools_izip as izip;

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

    fn sorted_by<F>(self, compare: F) -> std::vec::IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> std::cmp::Ordering,
    {
        let mut items: Vec<Self::Item> = self.collect();
        items.sort_by(compare);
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

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        if let Some(first) = self.next() {
            return self.all(|item| first == item);
        }
        true
    }

    fn all_unique(&mut self) -> bool
    where
        Self::Item: Eq + std::hash::Hash,
    {
        let mut earlier = std::collections::HashSet::new();
        self.all(|item| earlier.insert(item))
    }

    fn counts(self) -> std::collections::HashMap<Self::Item, usize>
    where
        Self::Item: Eq + std::hash::Hash,
    {
        let mut tally = std::collections::HashMap::new();
        for item in self {
            *tally.entry(item).or_insert(0) += 1;
        }
        tally
    }

    fn unique(self) -> repeats::Unique<Self> {
        repeats::Unique(self, Default::default())
    }

    fn dedup(self) -> repeats::Dedup<Self> {
        repeats::Dedup(self.peekable())
    }

    fn cartesian_product<R: IntoIterator>(self, rights: R) -> Product<Self, R::IntoIter> {
        Product::new(self, rights)
    }

    fn permutations(self, k: usize) -> picks::Picks<Self> {
        picks::Picks::new(self, k, true)
    }

    fn combinations(self, k: usize) -> picks::Picks<Self> {
        picks::Picks::new(self, k, false)
    }

    fn tuple_combinations<T: tuples::Tuple<Item = Self::Item>>(self) -> loops::Loops<Self, T> {
        loops::Loops {
            innermost: self,
            outer: Vec::new(),
            shape: Default::default(),
        }
    }

    fn tuple_windows<T: tuples::Tuple<Item = Self::Item>>(self) -> windows::Windows<Self, T> {
        windows::Windows {
            source: self,
            shared: Default::default(),
            shape: Default::default(),
        }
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
            @ $crate::itertools::Product::new($pairs, $list),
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

/// Zips the lists up from the left, then flattens ((a, b), c) to (a, b, c).
#[macro_export]
macro_rules! itertools_izip {
    (@ $pairs:expr, $pattern:pat, [$($name:ident)*]) => {
        std::iter::Iterator::map($pairs, |$pattern| ($($name),*))
    };
    (@ $pairs:expr, $pattern:pat, [$($name:ident)*], $list:expr $(, $rest:expr)*) => {
        $crate::itertools_izip!(
            @ std::iter::Iterator::zip($pairs, $list),
            ($pattern, __item), [$($name)* __item] $(, $rest)*
        )
    };
    ($list:expr $(,)?) => {
        std::iter::IntoIterator::into_iter($list)
    };
    ($list:expr $(, $rest:expr)+ $(,)?) => {
        $crate::itertools_izip!(
            @ std::iter::IntoIterator::into_iter($list), __item, [__item] $(, $rest)+
        )
    };
}

mod counting;
mod joining;
mod loops;
mod picks;
mod product;
mod repeats;
mod tuples;
mod windows;
