//! An input for `check`, and the order in which lines of numbers are tried.

use itertools::Itertools;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// With more ranges than this, trying each mix of their edges would take too long.
const MIXED_RANGES: usize = 4;

pub type Range = RangeInclusive<i128>;

/// Ordered by size, then from left to right.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Input {
    /// How far from zero its farthest number is, or how long a generated input is.
    pub size: i128,
    /// Each number's distance from zero, and whether it is negative.
    order: Vec<(i128, bool)>,
    pub seed: Option<u64>,
    pub numbers: Vec<i128>,
    pub bytes: Vec<u8>,
}

impl Input {
    fn of_numbers(numbers: Vec<i128>) -> Self {
        Input {
            size: numbers.iter().map(|x| x.abs()).fold(0, i128::max),
            order: numbers.iter().map(|&x| (x.abs(), x < 0)).collect(),
            seed: None,
            bytes: format!("{}\n", numbers.iter().format(" ")).into_bytes(),
            numbers,
        }
    }

    pub fn generated(seed: u64, bytes: Vec<u8>) -> Self {
        Input {
            size: bytes.len() as i128,
            order: Vec::new(),
            seed: Some(seed),
            numbers: Vec::new(),
            bytes,
        }
    }
}

/// The inputs that are one line, with a number from each range.
#[derive(Clone)]
pub struct Numbers {
    ranges: Vec<Range>,
    /// The edges of the ranges and the chosen inputs, where a fault is most likely to show.
    pub(super) edges: BTreeSet<Input>,
}

impl Numbers {
    /// Those of `chosen` that do not fit the ranges are left out.
    pub fn new(ranges: Vec<Range>, chosen: impl Iterator<Item = Vec<i128>>) -> Self {
        let mixes = (0..ranges.len().min(MIXED_RANGES)).map(|_| 0..4);
        let edges = mixes.multi_cartesian_product().map(|mix| {
            let edge = |(range, &which): (&Range, &usize)| {
                let (min, max) = (*range.start(), *range.end());
                [min, min.saturating_add(1), max - 1, max][which].clamp(min, max)
            };
            ranges.iter().zip(mix.iter().cycle()).map(edge).collect()
        });
        let fits = |numbers: &Vec<i128>| {
            numbers.len() == ranges.len() && ranges.iter().zip(numbers).all(|(r, x)| r.contains(x))
        };
        let edges = chosen.filter(fits).chain(edges);
        let edges: BTreeSet<Input> = edges.map(Input::of_numbers).collect();
        Numbers { ranges, edges }
    }

    /// Reads ranges such as `1..=9 -2..=2`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let bound = |text: &str| text.parse::<i128>().ok().filter(|&x| x > i128::MIN);
        let range = |word: &str| {
            let bounds = word.split_once("..=");
            match bounds.and_then(|(min, max)| bound(min).zip(bound(max))) {
                Some((min, max)) if min <= max => Ok(min..=max),
                Some(_) => Err(format!("{word:?} is empty; put the lower bound first")),
                None => Err(format!("{word:?} is not a range such as 1..=100 or -5..=5")),
            }
        };
        let ranges: Vec<Range> = text.split_whitespace().map(range).try_collect()?;
        if ranges.is_empty() {
            return Err("expected a range for each number, such as 1..=100".to_string());
        }
        Ok(Numbers::new(ranges, std::iter::empty()))
    }

    /// Every input, from the smallest up.
    pub(super) fn upward(&self) -> impl Iterator<Item = Input> + '_ {
        let first: i128 = self
            .ranges
            .iter()
            .map(|r| nearest(r).abs())
            .fold(0, i128::max);
        let last: i128 = self.ranges.iter().map(reach).fold(0, i128::max);
        let lines = (first..=last).flat_map(|size| lines_within(&self.ranges, size, true));
        lines.map(Input::of_numbers)
    }

    /// An input of at most that `size`. Half the numbers are scaled toward zero at random: even
    /// draws alone would hardly ever pair a small number with a large one.
    pub(super) fn random(&self, size: i128, random: &mut fastrand::Rng) -> Input {
        let draw = |range: &Range| {
            let range: Range = (-size).max(*range.start())..=size.min(*range.end());
            let origin: i128 = nearest(&range);
            let most: u32 = (reach(&range) - origin.abs()).max(1).ilog2();
            let halvings: u32 = if random.bool() {
                0
            } else {
                random.u32(0..=most)
            };
            origin + (random.i128(range) - origin) / (1 << halvings)
        };
        Input::of_numbers(self.ranges.iter().map(draw).collect())
    }
}

/// Its number nearest to zero.
fn nearest(range: &Range) -> i128 {
    0.clamp(*range.start(), *range.end())
}

/// How far from zero it goes.
fn reach(range: &Range) -> i128 {
    range.start().abs().max(range.end().abs())
}

/// In order, the lines with no number beyond `size`, and with one at `size` if they `must_touch`.
fn lines_within(
    ranges: &[Range],
    size: i128,
    must_touch: bool,
) -> Box<dyn Iterator<Item = Vec<i128>> + '_> {
    let Some((first, rest)) = ranges.split_first() else {
        return Box::new(std::iter::once(Vec::new()));
    };
    let is_last_chance: bool = must_touch && rest.iter().all(|range| reach(range) < size);
    let least: i128 = if is_last_chance {
        size
    } else {
        nearest(first).abs()
    };
    let numbers = (least..=size.min(reach(first)))
        .flat_map(|x| [x, -x])
        .dedup();
    Box::new(numbers.filter(|x| first.contains(x)).flat_map(move |x| {
        let endings = lines_within(rest, size, must_touch && x.abs() < size);
        endings.map(move |ending| [vec![x], ending].concat())
    }))
}
