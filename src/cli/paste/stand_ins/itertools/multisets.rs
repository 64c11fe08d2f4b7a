use super::counting::subsets;

/// Each way to pick `k` items if one may be picked again, in the order of their positions.
#[derive(Clone)]
pub struct Multisets<I: Iterator> {
    source: std::iter::Fuse<I>,
    /// The items drawn so far. Each pick needs at most one more.
    pool: Vec<I::Item>,
    picked: Vec<usize>,
    given: usize,
}

impl<I: Iterator> Multisets<I> {
    pub fn new(source: I, k: usize) -> Self {
        Multisets {
            source: source.fuse(),
            pool: Vec::new(),
            picked: vec![0; k],
            given: 0,
        }
    }
}

impl<T: Clone, I: Iterator<Item = T>> Iterator for Multisets<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        self.pool.extend(self.source.next());
        let (pool, picked) = (&self.pool, &mut self.picked);
        if self.given > 0 {
            // The last position that can go up does, and those after it start again from there.
            let raised: usize = picked.iter().rposition(|&at| at + 1 < pool.len())?;
            let at: usize = picked[raised] + 1;
            picked[raised..].fill(at);
        }
        if pool.is_empty() && !picked.is_empty() {
            return None;
        }
        self.given += 1;
        Some(picked.iter().map(|&at| pool[at].clone()).collect())
    }

    /// By formula, as there may be far too many to go through.
    fn count(self) -> usize {
        let (n, k) = (self.pool.len() + self.source.count(), self.picked.len());
        subsets((n + k).saturating_sub(1), k) - self.given
    }
}
