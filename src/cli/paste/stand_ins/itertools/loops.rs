use super::counting::subsets;
use super::tuples::Tuple;
use std::marker::PhantomData;

/// Nested loops, each of which starts after the item of the one around it.
#[derive(Clone)]
pub struct Loops<I: Iterator, T> {
    pub innermost: I,
    /// Each outer loop's item, and what that loop has left.
    pub outer: Vec<(I::Item, I)>,
    pub shape: PhantomData<T>,
}

impl<X: Clone, I: Iterator<Item = X> + Clone, T: Tuple<Item = X>> Loops<I, T> {
    /// Opens loops until only the last item of a tuple is missing.
    fn descend(&mut self) -> Option<()> {
        while self.outer.len() + 1 < T::LENGTH {
            match self.innermost.next() {
                Some(item) => self.outer.push((item, self.innermost.clone())),
                None => self.innermost = self.outer.pop()?.1,
            }
        }
        Some(())
    }

    fn ending_with(outer: &[(X, I)], last: X) -> T {
        let mut earlier = outer[..T::LENGTH - 1].iter().map(|(item, _)| item.clone());
        let mut last: Option<X> = Some(last);
        let items = std::iter::from_fn(|| earlier.next().or_else(|| last.take()));
        T::filled(items).expect("every loop is open")
    }
}

impl<X: Clone, I: Iterator<Item = X> + Clone, T: Tuple<Item = X>> Iterator for Loops<I, T> {
    type Item = T;
    #[inline]
    fn next(&mut self) -> Option<T> {
        loop {
            self.descend()?;
            match self.innermost.next() {
                Some(last) => return Some(Self::ending_with(&self.outer, last)),
                None => self.innermost = self.outer.pop()?.1,
            }
        }
    }

    /// `sum`, `max` and the like come here, where the innermost loop runs without a break.
    fn fold<B, F: FnMut(B, T) -> B>(mut self, mut folded: B, mut f: F) -> B {
        while self.descend().is_some() {
            let outer: &[(X, I)] = &self.outer;
            let tuples = self.innermost.map(|last| Self::ending_with(outer, last));
            folded = tuples.fold(folded, &mut f);
            match self.outer.pop() {
                Some((_, rest)) => self.innermost = rest,
                None => break,
            }
        }
        folded
    }

    /// By formula: each loop has yet to pick the rest of a tuple from what it has left.
    fn count(self) -> usize {
        let loops = self.outer.into_iter().map(|(_, rest)| rest);
        let loops = loops.chain(Some(self.innermost)).enumerate();
        loops
            .map(|(depth, rest)| subsets(rest.count(), T::LENGTH - depth))
            .sum()
    }
}
