//! Stands in for itertools.

pub use self::functions::*;
pub use self::joining::Format;
pub use self::product::Product;
pub use crate::itertools_chain as chain;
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

    /// `None` unless there are just as many items as the tuple has.
    fn collect_tuple<T: tuples::Tuple<Item = Self::Item>>(mut self) -> Option<T> {
        T::filled(&mut self).filter(|_| self.next().is_none())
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

    fn sorted_unstable(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<Self::Item> = self.collect();
        items.sort_unstable();
        items.into_iter()
    }

    fn sorted_unstable_by<F>(self, compare: F) -> std::vec::IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> std::cmp::Ordering,
    {
        let mut items: Vec<Self::Item> = self.collect();
        items.sort_unstable_by(compare);
        items.into_iter()
    }

    fn sorted_unstable_by_key<K: Ord, F>(self, key: F) -> std::vec::IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item) -> K,
    {
        let mut items: Vec<Self::Item> = self.collect();
        items.sort_unstable_by_key(key);
        items.into_iter()
    }

    fn positions<P: FnMut(Self::Item) -> bool>(
        self,
        is_wanted: P,
    ) -> positions::Positions<Self, P> {
        positions::Positions(self.enumerate(), is_wanted)
    }

    fn find_position<P>(&mut self, mut is_wanted: P) -> Option<(usize, Self::Item)>
    where
        P: FnMut(&Self::Item) -> bool,
    {
        self.enumerate().find(|(_, item)| is_wanted(item))
    }

    /// If several items are least, the first one counts.
    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        let (place, _) = self.enumerate().min_by(|(_, a), (_, b)| a.cmp(b))?;
        Some(place)
    }

    /// If several items are greatest, the last one counts.
    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        let (place, _) = self.enumerate().max_by(|(_, a), (_, b)| a.cmp(b))?;
        Some(place)
    }

    /// If several items are least, the first one counts.
    fn position_min_by_key<K: Ord, F>(self, mut key: F) -> Option<usize>
    where
        F: FnMut(&Self::Item) -> K,
    {
        let (place, _) = self.enumerate().min_by_key(|(_, item)| key(item))?;
        Some(place)
    }

    /// If several items are greatest, the last one counts.
    fn position_max_by_key<K: Ord, F>(self, mut key: F) -> Option<usize>
    where
        F: FnMut(&Self::Item) -> K,
    {
        let (place, _) = self.enumerate().max_by_key(|(_, item)| key(item))?;
        Some(place)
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
        repeats::Dedup(self.fuse().peekable())
    }

    fn dedup_with_count(self) -> repeats::Runs<Self> {
        repeats::Runs(self.fuse().peekable())
    }

    fn cartesian_product<R: IntoIterator>(self, rights: R) -> Product<Self, R::IntoIter> {
        Product::new(self, rights)
    }

    fn multi_cartesian_product(self) -> odometer::Odometer<<Self::Item as IntoIterator>::IntoIter>
    where
        Self::Item: IntoIterator,
    {
        odometer::Odometer::new(self.map(IntoIterator::into_iter).collect())
    }

    fn permutations(self, k: usize) -> picks::Picks<Self> {
        picks::Picks::new(self, k, true)
    }

    fn combinations(self, k: usize) -> picks::Picks<Self> {
        picks::Picks::new(self, k, false)
    }

    fn combinations_with_replacement(self, k: usize) -> multisets::Multisets<Self> {
        multisets::Multisets::new(self, k)
    }

    fn powerset(self) -> picks::Subsets<Self>
    where
        Self::Item: Clone,
    {
        picks::Subsets(picks::Picks::new(self, 0, false))
    }

    fn tuple_combinations<T>(self) -> loops::Loops<std::iter::Fuse<Self>, T>
    where
        T: tuples::Tuple<Item = Self::Item>,
    {
        loops::Loops {
            innermost: self.fuse(),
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

    /// A window starts at each item, and the last ones go round to the first.
    fn circular_tuple_windows<T>(self) -> windows::Lap<windows::Windows<std::iter::Cycle<Self>, T>>
    where
        Self: Clone + ExactSizeIterator,
        Self::Item: Clone,
        T: tuples::Tuple<Item = Self::Item>,
    {
        let starts: usize = self.len();
        windows::Lap(Itertools::tuple_windows(self.cycle()), starts)
    }
}

impl<I: Iterator> Itertools for I {}

#[macro_export]
macro_rules! itertools_chain {
    () => {
        std::iter::empty()
    };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        std::iter::IntoIterator::into_iter($first)$(.chain($rest))*
    };
}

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

mod copies;
mod counting;
mod functions;
mod joining;
mod loops;
mod multisets;
mod odometer;
mod picks;
mod positions;
mod product;
mod repeats;
mod tuples;
mod windows;
