use super::counting::{arrangements, subsets};

/// Each way to pick `k` items, in the order of their positions. Items are drawn only when needed.
#[derive(Clone)]
pub struct Picks<I: Iterator> {
    source: std::iter::Fuse<I>,
    /// Each item drawn so far, and whether it is picked.
    pool: Vec<(I::Item, bool)>,
    picked: Vec<usize>,
    k: usize,
    in_any_order: bool,
    given: usize,
}

impl<I: Iterator> Picks<I> {
    pub fn new(source: I, k: usize, in_any_order: bool) -> Self {
        let (source, pool, picked) = (source.fuse(), Vec::new(), Vec::new());
        Picks {
            source,
            pool,
            picked,
            k,
            in_any_order,
            given: 0,
        }
    }

    /// Backtracks to the next pick, if there is one.
    fn advance(&mut self) -> Option<()> {
        let (mut at, mut stuck) = (0, self.given > 0);
        while stuck || self.picked.len() < self.k {
            if stuck {
                at = self.picked.pop()? + 1;
                self.pool[at - 1].1 = false;
            }
            while matches!(self.pool.get(at), Some((_, true))) {
                at += 1;
            }
            let needed: usize = match self.in_any_order {
                true => self.k.max(at + 1),
                false => self.k - self.picked.len() + at,
            };
            if self.pool.len() < needed {
                let drawn = self.source.by_ref().take(needed - self.pool.len());
                self.pool.extend(drawn.map(|item| (item, false)));
            }
            stuck = self.pool.len() < needed;
            if !stuck {
                self.pool[at].1 = true;
                self.picked.push(at);
                at = if self.in_any_order { 0 } else { at + 1 };
            }
        }
        self.given += 1;
        Some(())
    }
}

impl<T: Clone, I: Iterator<Item = T>> Iterator for Picks<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        self.advance()?;
        Some(
            self.picked
                .iter()
                .map(|&at| self.pool[at].0.clone())
                .collect(),
        )
    }

    /// By formula, as there may be far too many to go through.
    fn count(self) -> usize {
        let n: usize = self.pool.len() + self.source.count();
        let all: usize = match self.in_any_order {
            true => arrangements(n, self.k),
            false => subsets(n, self.k),
        };
        all - self.given
    }
}

/// The picks of no item, then those of one, and so on.
#[derive(Clone)]
pub struct Subsets<I: Iterator>(pub Picks<I>)
where
    I::Item: Clone;

impl<T: Clone, I: Iterator<Item = T>> Iterator for Subsets<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        let picks: &mut Picks<I> = &mut self.0;
        picks.next().or_else(|| {
            picks.k += 1;
            picks.given = 0;
            picks.next()
        })
    }

    /// By formula, as there may be far too many to go through.
    fn count(self) -> usize {
        let picks: Picks<I> = self.0;
        let n: usize = picks.pool.len() + picks.source.count();
        (picks.k..=n).map(|k| subsets(n, k)).sum::<usize>() - picks.given
    }
}
