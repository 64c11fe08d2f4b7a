//! What the helper knows about each problem.

use super::explain::{self, Explanation};
use fewest::io::read;
use fewest::problems::*;
use itertools::Itertools;
use std::ops::RangeInclusive;

pub struct Problem {
    pub binary: &'static str,
    /// Its number on Baekjoon.
    pub number: Option<u32>,
    pub title: &'static str,
    pub input: Bounds,
    /// What the binary prints for these numbers.
    pub answer: fn(&[u64]) -> String,
    pub explain_stdin: fn() -> Explanation,
}

/// The names of a problem's numbers, and the range that the judge draws each from.
pub struct Bounds {
    pub names: Vec<&'static str>,
    pub range: RangeInclusive<u64>,
}

impl Bounds {
    fn of<T: Copy + Into<i128>>(input: &[(&'static str, RangeInclusive<T>)]) -> Self {
        let range: &RangeInclusive<T> = &input[0].1;
        Bounds {
            names: input.iter().map(|field| field.0).collect(),
            range: (*range.start()).into() as u64..=(*range.end()).into() as u64,
        }
    }
}

fn problems() -> [Problem; 6] {
    [
        Problem {
            binary: "plus_or_double",
            number: None,
            title: "x+1 or 2x",
            input: Bounds::of(&plus_or_double::INPUT),
            answer: |x| or_minus_one(plus_or_double::solve(x[0] as i32, x[1] as i32)),
            explain_stdin: || explain::plus_or_double(read(plus_or_double::INPUT)),
        },
        Problem {
            binary: "double_once",
            number: None,
            title: "x+1, and 2x at most once",
            input: Bounds::of(&double_once::INPUT),
            answer: |x| or_minus_one(double_once::solve(x[0] as i32, x[1] as i32)),
            explain_stdin: || explain::double_once(read(double_once::INPUT)),
        },
        Problem {
            binary: "hide_and_seek_2",
            number: Some(12851),
            title: "숨바꼭질 2",
            input: Bounds::of(&hide_and_seek_2::INPUT),
            answer: |x| {
                let (time, ways) = hide_and_seek_2::solve(x[0] as i32, x[1] as i32);
                format!("{time}\n{ways}")
            },
            explain_stdin: || explain::hide_and_seek_2(read(hide_and_seek_2::INPUT)),
        },
        Problem {
            binary: "hide_and_seek_4",
            number: Some(13913),
            title: "숨바꼭질 4",
            input: Bounds::of(&hide_and_seek_4::INPUT),
            answer: |x| {
                let (time, route) = hide_and_seek_4::solve(x[0] as i32, x[1] as i32);
                format!("{time}\n{}", route.format(" "))
            },
            explain_stdin: || explain::hide_and_seek_4(read(hide_and_seek_4::INPUT)),
        },
        Problem {
            binary: "emoticon",
            number: Some(14226),
            title: "이모티콘",
            input: Bounds::of(&emoticon::INPUT),
            answer: |x| emoticon::solve(x[0] as i16).to_string(),
            explain_stdin: || explain::emoticon(read(emoticon::INPUT)),
        },
        Problem {
            binary: "make_one",
            number: Some(1463),
            title: "1로 만들기",
            // The binary goes further than the judge does.
            input: Bounds::of(&[("N", 1..=1_000_000)]),
            answer: |x| make_one::solve(x[0]).to_string(),
            explain_stdin: || explain::make_one(read(make_one::INPUT)),
        },
    ]
}

fn or_minus_one(moves: Option<usize>) -> String {
    moves.map_or("-1".to_string(), |moves| moves.to_string())
}

/// Looks a problem up by its binary or its judge number.
pub fn find(name: &str) -> Result<Problem, String> {
    let named = |p: &Problem| p.binary == name || p.number.is_some_and(|n| name.parse() == Ok(n));
    let found: Option<Problem> = problems().into_iter().find(named);
    found.ok_or_else(|| format!("unknown problem {name:?}; the known ones are:\n{}", list()))
}

/// A line per problem. The title is last, as Korean letters are wider than the others.
pub fn list() -> String {
    let line = |problem: Problem| {
        let judge: String = problem
            .number
            .map_or("-".to_string(), |n| format!("BOJ {n}"));
        let input: String = format!(
            "{} in {:?}",
            problem.input.names.join(" "),
            problem.input.range
        );
        format!("{:17}{judge:11}{input:19}{}", problem.binary, problem.title)
    };
    problems().map(line).join("\n")
}
