/// The numbered items, and the test for those whose numbers it gives.
#[derive(Clone)]
pub struct Positions<I, P>(pub std::iter::Enumerate<I>, pub P);

impl<I: Iterator, P: FnMut(I::Item) -> bool> Iterator for Positions<I, P> {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        let Positions(items, is_wanted) = self;
        items.find_map(|(place, item)| is_wanted(item).then_some(place))
    }
}

impl<I, P> DoubleEndedIterator for Positions<I, P>
where
    I: DoubleEndedIterator + ExactSizeIterator,
    P: FnMut(I::Item) -> bool,
{
    fn next_back(&mut self) -> Option<usize> {
        let Positions(items, is_wanted) = self;
        items
            .rev()
            .find_map(|(place, item)| is_wanted(item).then_some(place))
    }
}
