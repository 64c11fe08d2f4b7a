/// Each way to take one item from every list. The last list turns fastest.
#[derive(Clone)]
pub struct Odometer<I: Iterator> {
    lists: Vec<I>,
    /// The item taken from each list so far, and what that list has left.
    wheels: Vec<(I::Item, I)>,
    has_started: bool,
}

impl<I: Iterator> Odometer<I> {
    pub fn new(lists: Vec<I>) -> Self {
        Odometer {
            lists,
            wheels: Vec::new(),
            has_started: false,
        }
    }

    /// Turns the last wheel that has an item left, and takes off those after it.
    fn turn(&mut self) -> Option<()> {
        loop {
            let (_, mut rest) = self.wheels.pop()?;
            if let Some(item) = rest.next() {
                self.wheels.push((item, rest));
                return Some(());
            }
        }
    }
}

impl<T: Clone, I: Iterator<Item = T> + Clone> Iterator for Odometer<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        if self.has_started {
            self.turn()?;
        }
        self.has_started = true;
        for list in &self.lists[self.wheels.len()..] {
            let mut rest: I = list.clone();
            match rest.next() {
                Some(item) => self.wheels.push((item, rest)),
                // With one empty list there is no way, however long the others are.
                None => {
                    self.wheels.clear();
                    return None;
                }
            }
        }
        Some(self.wheels.iter().map(|(item, _)| item.clone()).collect())
    }
}
