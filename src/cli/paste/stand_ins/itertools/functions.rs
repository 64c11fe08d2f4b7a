pub fn chain<A, B>(first: A, second: B) -> std::iter::Chain<A::IntoIter, B::IntoIter>
where
    A: IntoIterator,
    B: IntoIterator<Item = A::Item>,
{
    first.into_iter().chain(second)
}

/// The first list, extended by each of the others.
pub fn concat<I: IntoIterator>(lists: I) -> I::Item
where
    I::Item: Default + IntoIterator + Extend<<I::Item as IntoIterator>::Item>,
{
    let joined = lists.into_iter().reduce(|mut whole, list| {
        whole.extend(list);
        whole
    });
    joined.unwrap_or_default()
}

pub fn enumerate<I: IntoIterator>(items: I) -> std::iter::Enumerate<I::IntoIter> {
    items.into_iter().enumerate()
}

pub fn join<I: IntoIterator>(items: I, separator: &str) -> String
where
    I::Item: std::fmt::Display,
{
    super::Itertools::join(&mut items.into_iter(), separator)
}

pub fn repeat_n<T: Clone>(item: T, count: usize) -> super::copies::Copies<T> {
    super::copies::Copies((count > 0).then_some(item), count)
}

pub fn rev<I: IntoIterator>(items: I) -> std::iter::Rev<I::IntoIter>
where
    I::IntoIter: DoubleEndedIterator,
{
    items.into_iter().rev()
}

pub fn sorted<I: IntoIterator>(items: I) -> std::vec::IntoIter<I::Item>
where
    I::Item: Ord,
{
    super::Itertools::sorted(items.into_iter())
}
