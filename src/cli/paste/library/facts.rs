//! What pruning knows so far, and which pieces it has yet to judge.
//!
//! A piece is judged again only when a fact that it asked for turns true. That keeps the time linear.

use super::pieces::Id;
use crate::cli::paste::names::{Naming, Role};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Fact {
    /// By the solution, or by a piece that stays.
    Named(Role, String),
    Stays(Id),
    /// A glob within reach leads to this module or enum.
    Globbed(Id),
}

#[derive(Default)]
pub struct Facts {
    known: HashSet<Fact>,
    to_judge: Vec<Id>,
    being_judged: Id,
    /// The pieces that have asked for each fact in vain.
    waiting: RefCell<HashMap<Fact, HashSet<Id>>>,
}

impl Facts {
    pub fn new(to_judge: Vec<Id>) -> Facts {
        Facts {
            to_judge,
            ..Facts::default()
        }
    }

    pub fn next_to_judge(&mut self) -> Option<Id> {
        self.being_judged = self.to_judge.pop()?;
        Some(self.being_judged)
    }

    pub fn knows(&self, fact: &Fact) -> bool {
        self.known.contains(fact)
    }

    /// If it does not, the piece being judged waits for it.
    pub fn holds(&self, fact: Fact) -> bool {
        let is_known: bool = self.knows(&fact);
        if !is_known {
            self.waiting
                .borrow_mut()
                .entry(fact)
                .or_default()
                .insert(self.being_judged);
        }
        is_known
    }

    /// Tells whether the `fact` is new.
    pub fn learn(&mut self, fact: Fact) -> bool {
        let waiting: Option<HashSet<Id>> = self.waiting.get_mut().remove(&fact);
        self.to_judge.extend(waiting.unwrap_or_default());
        self.known.insert(fact)
    }
}

impl Naming for Facts {
    fn has(&self, role: Role, name: &str) -> bool {
        self.holds(Fact::Named(role, name.to_string()))
    }
}
