//! All that the helper knows about the built-in problems, a file for each.

mod double_once;
mod emoticon;
mod hide_and_seek;
mod hide_and_seek_2;
mod hide_and_seek_4;
mod make_one;
mod plus_or_double;

use super::check::{Comparison, Inputs, Judge, Numbers, Range, Reference, Task};
use super::embedded;
use super::explain::Explanation;
use super::paste::{BuiltIn, Textbook};
use itertools::Itertools;
use std::ops::RangeInclusive;

/// Where two share a binary, its name means the first.
const PROBLEMS: [fn() -> Problem; 7] = [
    plus_or_double::problem,
    double_once::problem,
    hide_and_seek_2::problem,
    hide_and_seek_4::problem,
    emoticon::problem,
    make_one::problem,
    make_one::large_problem,
];

pub struct Problem {
    binary: &'static str,
    /// Its number on Baekjoon.
    number: Option<u32>,
    title: &'static str,
    /// The name of each number, and the range that the judge draws it from.
    input: Vec<(&'static str, Range)>,
    /// Inputs on which a rare fault is most likely to show.
    hard_inputs: fn() -> Vec<Vec<i128>>,
    /// What the binary prints for these numbers.
    answer: fn(&[i128]) -> String,
    judge: Comparison,
    textbook: Textbook,
    pub explain_stdin: fn(textbook: bool) -> Result<Explanation, String>,
}

impl Problem {
    /// What `paste` needs.
    pub fn solution(self) -> BuiltIn {
        BuiltIn {
            binary: self.binary,
            textbook: self.textbook,
        }
    }

    /// What `check` needs. The samples and the hard inputs are always to be tried.
    pub fn task(&self) -> Task {
        let folder: String = format!("samples/{}/", self.binary);
        let samples = embedded::FILES.iter().filter_map(|(path, text)| {
            path.strip_prefix(&folder)?
                .to_lowercase()
                .strip_suffix(".in")?;
            let words = text.trim_start_matches('\u{feff}').split_whitespace();
            words.map(|word| word.parse().ok()).collect()
        });
        let ranges = self.input.iter().map(|(_, range)| range.clone());
        let always = samples.chain((self.hard_inputs)());
        Task {
            inputs: Inputs::Numbers(Numbers::new(ranges.collect(), always)),
            reference: Reference::Function(self.answer),
            judge: Judge::Function(self.judge),
        }
    }

    /// The title is last, as Korean letters are wider than the others.
    fn line(&self) -> String {
        let judge: String = self.number.map_or("-".into(), |n| format!("BOJ {n}"));
        let alike = self.input.chunk_by(|a, b| a.1 == b.1).map(|fields| {
            let names: String = fields.iter().map(|(name, _)| name).join(" ");
            format!("{names} in {:?}", fields[0].1)
        });
        let input: String = itertools::join(alike, ", ");
        format!("{:17}{judge:11}{input:30}{}", self.binary, self.title)
    }
}

fn widen<T: Into<i128>, const N: usize>(
    input: [(&str, RangeInclusive<T>); N],
) -> Vec<(&str, Range)> {
    let widened = input.map(|(name, range)| {
        let (min, max) = range.into_inner();
        (name, min.into()..=max.into())
    });
    widened.into()
}

/// From (input, answer) pairs in rising order, the least input that has each answer.
fn least_for_each_answer(answers: impl Iterator<Item = (i128, usize)>) -> Vec<Vec<i128>> {
    let mut least: Vec<Option<i128>> = Vec::new();
    for (input, answer) in answers {
        if least.len() <= answer {
            least.resize(answer + 1, None);
        }
        least[answer].get_or_insert(input);
    }
    least.iter().flatten().map(|&input| vec![input]).collect()
}

/// Looks a problem up by its binary or its judge number.
pub fn find(name: &str) -> Result<Problem, String> {
    let named = |p: &Problem| p.binary == name || p.number.is_some_and(|n| name.parse() == Ok(n));
    let found: Option<Problem> = PROBLEMS.iter().map(|problem| problem()).find(named);
    found.ok_or_else(|| format!("unknown problem {name:?}; the known ones are:\n{}", list()))
}

/// A line for each problem.
pub fn list() -> String {
    PROBLEMS.iter().map(|problem| problem().line()).join("\n")
}
