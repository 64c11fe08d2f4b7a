//! Which inputs `check` tries, and what makes one smaller than another.

use crate::cli::catalog::{Bounds, Problem};
use include_dir::{include_dir, Dir, File};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::fmt;

static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/samples");

/// Ordered by its largest number, then from left to right.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Input {
    largest: u64,
    numbers: Vec<u64>,
}

impl Input {
    fn new(numbers: Vec<u64>) -> Self {
        let largest: u64 = numbers.iter().copied().max().unwrap_or(0);
        Input { largest, numbers }
    }

    pub fn largest(&self) -> u64 {
        self.largest
    }

    pub fn numbers(&self) -> &[u64] {
        &self.numbers
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.numbers.iter().format(" "))
    }
}

/// The samples within the judge's range, and each mix of its two lowest and highest numbers.
pub fn samples_and_edges(problem: &Problem) -> BTreeSet<Input> {
    let Bounds { names, range } = &problem.input;
    let files = SAMPLES
        .get_dir(problem.binary)
        .into_iter()
        .flat_map(Dir::files);
    let samples = files.filter_map(sample_numbers).filter(|numbers| {
        numbers.len() == names.len() && numbers.iter().all(|x| range.contains(x))
    });
    let (min, max) = (*range.start(), *range.end());
    let edges = names
        .iter()
        .map(|_| [min, min + 1, max - 1, max])
        .multi_cartesian_product();
    samples.chain(edges).map(Input::new).collect()
}

fn sample_numbers(file: &File) -> Option<Vec<u64>> {
    file.path()
        .extension()
        .filter(|&extension| extension == "in")?;
    let text: &str = file.contents_utf8()?.trim_start_matches('\u{feff}');
    text.split_whitespace()
        .map(|word| word.parse().ok())
        .collect()
}

/// Every input of one or two numbers, from the smallest up.
pub fn upward(bounds: &Bounds) -> impl Iterator<Item = Input> + '_ {
    let min: u64 = *bounds.range.start();
    let with_largest = move |top: u64| -> Vec<Vec<u64>> {
        if bounds.names.len() == 1 {
            return vec![vec![top]];
        }
        let on_the_right = (min..top).map(|x| vec![x, top]);
        on_the_right
            .chain((min..=top).map(|x| vec![top, x]))
            .collect()
    };
    bounds.range.clone().flat_map(with_largest).map(Input::new)
}

/// An input with no number above `ceiling`. Half the numbers are scaled down at random: even
/// draws alone would hardly ever pair a small number with a large one.
pub fn random(bounds: &Bounds, ceiling: Option<u64>, random: &mut fastrand::Rng) -> Input {
    let min: u64 = *bounds.range.start();
    let span: u64 = ceiling.unwrap_or(*bounds.range.end()) - min;
    let draw = |_| {
        let halvings: u32 = if random.bool() {
            0
        } else {
            random.u32(0..=span.max(1).ilog2())
        };
        min + random.u64(0..=span >> halvings)
    };
    Input::new(bounds.names.iter().map(draw).collect())
}
