/// Each left item with each right item.
#[derive(Clone)]
pub struct Product<L: Iterator, R> {
    lefts: L,
    rights: R,
    /// The current left item, and the right ones that it has yet to meet.
    row: Option<(L::Item, R)>,
}

impl<L: Iterator, R> Product<L, R> {
    pub fn new(lefts: L, rights: impl IntoIterator<IntoIter = R>) -> Self {
        let (rights, row) = (rights.into_iter(), None);
        Product { lefts, rights, row }
    }
}

impl<T: Clone, L: Iterator<Item = T>, R: Iterator + Clone> Iterator for Product<L, R> {
    type Item = (T, R::Item);
    fn next(&mut self) -> Option<Self::Item> {
        if let Some((left, rest)) = &mut self.row {
            if let Some(right) = rest.next() {
                return Some((left.clone(), right));
            }
        }
        let mut rest: R = self.rights.clone();
        let (right, left) = (rest.next()?, self.lefts.next()?);
        self.row = Some((left.clone(), rest));
        Some((left, right))
    }

    /// `sum`, `max` and the like come here, where each row runs without a break.
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut f: F) -> B {
        let rights: R = self.rights;
        // With no right item there is no pair, even if the left ones never end.
        if rights.clone().next().is_none() {
            return start;
        }
        let later_rows = self.lefts.map(|left| (left, rights.clone()));
        let rows = self.row.into_iter().chain(later_rows);
        rows.fold(start, |folded, (left, rest)| {
            rest.map(|right| (left.clone(), right)).fold(folded, &mut f)
        })
    }
}
