//! Remembers the answers to questions that may lead back to themselves.
//!
//! An answer that rests on a question which is still open may lack something. It serves until the
//! outermost question of their circle is answered, which alone is remembered. This is how Tarjan's
//! algorithm finds the circles in a graph.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::Hash;

/// A place after that of every open question.
const SETTLED: usize = usize::MAX;

pub struct Memo<Q, A> {
    /// Each answer, with the place of its question in `unsettled`, or `SETTLED`.
    answers: RefCell<HashMap<Q, (A, usize)>>,
    /// The questions whose answers may yet change, in the order in which they were asked.
    unsettled: RefCell<Vec<Q>>,
    /// The place of the first such question that the answer being worked out rests on.
    rests_on: Cell<usize>,
}

impl<Q, A> Default for Memo<Q, A> {
    fn default() -> Self {
        Memo {
            answers: RefCell::default(),
            unsettled: RefCell::default(),
            rests_on: Cell::new(SETTLED),
        }
    }
}

impl<Q: Clone + Eq + Hash, A: Clone> Memo<Q, A> {
    /// If `work_out` leads back to this `question`, it gets the answer `meanwhile`.
    pub fn answer(&self, question: Q, meanwhile: A, work_out: impl FnOnce() -> A) -> A {
        if let Some((answer, place)) = self.answers.borrow().get(&question) {
            self.rests_on.set(self.rests_on.get().min(*place));
            return answer.clone();
        }
        let place: usize = self.unsettled.borrow().len();
        self.unsettled.borrow_mut().push(question.clone());
        self.answers
            .borrow_mut()
            .insert(question.clone(), (meanwhile, place));

        let of_asker: usize = self.rests_on.replace(SETTLED);
        let answer: A = work_out();
        let mut answers = self.answers.borrow_mut();
        if self.rests_on.get() < place {
            self.rests_on.set(self.rests_on.get().min(of_asker));
            answers.insert(question, (answer.clone(), place));
        } else {
            self.rests_on.set(of_asker);
            for within in self.unsettled.borrow_mut().drain(place..) {
                answers.remove(&within);
            }
            answers.insert(question, (answer.clone(), SETTLED));
        }
        answer
    }
}
