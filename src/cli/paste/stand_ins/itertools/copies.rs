/// An item, and how many times it has yet to be given. The last time, it is given itself.
#[derive(Clone)]
pub struct Copies<T>(pub Option<T>, pub usize);

impl<T: Clone> Iterator for Copies<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let Copies(item, left) = self;
        *left = left.checked_sub(1)?;
        match left {
            0 => item.take(),
            _ => item.clone(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.1, Some(self.1))
    }
}

impl<T: Clone> DoubleEndedIterator for Copies<T> {
    fn next_back(&mut self) -> Option<T> {
        self.next()
    }
}

impl<T: Clone> ExactSizeIterator for Copies<T> {}
