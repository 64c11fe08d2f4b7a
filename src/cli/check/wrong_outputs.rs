//! Outputs that are made to be wrong, to try a checker on.
//!
//! A crash on a well-formed one counts as a rejection. So these take care to stay readable: no
//! number outgrows its type, and words keep to the answer's own.
//!
//! The sample runner includes this file too.

use itertools::{chain, Itertools};

pub const NONSENSE: &str = "nonsense\n";
const OPPOSITES: [[&str; 2]; 3] = [["yes", "no"], ["true", "false"], ["possible", "impossible"]];

/// Alone on a line, these often say that no list follows.
const NO_LIST: [&str; 4] = ["0", "-1", "no", "impossible"];

/// How a wrong output is made. It means the same for every answer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Recipe {
    /// One of the changes that `well_formed` makes, by its place among them.
    Change(usize),
    Nonsense,
    Empty,
}

/// Outputs in the form of the `answer` that differ from it. There are several, as any one of them
/// may happen to be right too.
pub fn well_formed(answer: &str) -> Vec<(Recipe, String)> {
    let changes = chain!(
        other_numbers(answer),
        [Some(other_verdicts(answer))],
        other_words(answer),
    );
    changes
        .enumerate()
        .filter_map(|(place, output)| Some((Recipe::Change(place), output?)))
        .filter(|(_, output)| output != answer)
        .unique_by(|(_, output)| output.clone())
        .collect()
}

/// Whether a change to the `answer` may promise a list that is not there, as from `0` to `1`.
pub fn may_become_ill_formed(answer: &str) -> bool {
    let mut lines = answer.lines().map(|line| line.trim().to_lowercase());
    lines.any(|line| NO_LIST.contains(&line.as_str()))
}

/// Only the last number goes up, as an earlier one may say how many follow.
fn other_numbers(answer: &str) -> [Option<String>; 5] {
    let is_no_digit = |c: char| !c.is_ascii_digit();
    let mut numbers = answer.rsplit(is_no_digit).filter(|part| !part.is_empty());
    let Some(last) = numbers.next() else {
        return Default::default();
    };
    let (before, after) = answer.rsplit_once(last).unwrap();
    let raised = last
        .parse::<u128>()
        .ok()
        .map(|number| number.saturating_add(1));
    // A power of two, such as 256, may be one more than the checker's integer type holds.
    let outgrows = |number: &u128| *number >= 128 && number.is_power_of_two();
    let raised = raised
        .filter(|number| !outgrows(number))
        .map(|number| number.to_string());
    let with_last = |other: &str| format!("{before}{other}{after}");

    let lower = |c: char| match c.to_digit(10) {
        Some(digit) => char::from_digit(digit.abs_diff(1), 10).unwrap(),
        None => c,
    };
    [
        raised.as_deref().map(with_last),
        numbers.next().map(with_last),
        Some(with_last("0")),
        Some(with_last("99")),
        Some(answer.chars().map(lower).collect()),
    ]
}

fn other_verdicts(answer: &str) -> String {
    let verdicts = answer.split_whitespace().filter_map(opposite);
    with_words(answer, |word| opposite(word).is_some(), verdicts.collect())
}

/// The opposite of a verdict, with the same capitals: `Yes` gives `No`, and `YES` gives `NO`.
fn opposite(word: &str) -> Option<String> {
    let mut pairs = OPPOSITES.into_iter().flat_map(|[a, b]| [(a, b), (b, a)]);
    let (one, other) = pairs.find(|(one, _)| one.eq_ignore_ascii_case(word))?;
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
    let cases: [&dyn Fn(&str) -> String; 3] = [&str::to_string, &str::to_uppercase, &capitalise];
    let spell = cases.into_iter().find(|spell| spell(one) == word)?;
    Some(spell(other))
}

/// The `answer` with its words shuffled, apart from numbers and verdicts. If those words are all
/// alike, their letters are shuffled instead.
fn other_words(answer: &str) -> [Option<String>; 4] {
    let is_plain =
        |word: &str| !word.contains(|c: char| c.is_ascii_digit()) && opposite(word).is_none();
    let words = answer.split_whitespace().filter(|word| is_plain(word));
    let words = words.map(String::from).collect_vec();
    let Some(first) = words.first() else {
        return Default::default();
    };
    let lists: [Vec<String>; 4] = match words.iter().find(|word| *word != first) {
        Some(other) => shuffled(&words, other.clone()),
        None => respelled(first).map(|word| vec![word; words.len()]),
    };
    lists.map(|list| Some(with_words(answer, is_plain, list)))
}

fn respelled(word: &str) -> [String; 4] {
    let letters = word.chars().collect_vec();
    let stand_bys = if word.starts_with(char::is_uppercase) {
        "AB"
    } else {
        "ab"
    };
    let other = word
        .chars()
        .chain(stand_bys.chars())
        .find(|&c| c != letters[0]);
    shuffled(&letters, other.unwrap()).map(String::from_iter)
}

/// The `items` reversed, rotated, with the first replaced by `other`, and with all replaced by it.
fn shuffled<T: Clone>(items: &[T], other: T) -> [Vec<T>; 4] {
    [
        items.iter().rev().cloned().collect(),
        [&items[1..], &items[..1]].concat(),
        [std::slice::from_ref(&other), &items[1..]].concat(),
        vec![other; items.len()],
    ]
}

/// `answer`, with the `new` words in the places of those that it has and `is_chosen` picks.
fn with_words(answer: &str, is_chosen: impl Fn(&str) -> bool, new: Vec<String>) -> String {
    let mut new = new.into_iter();
    let replace = |with_space: &str| match with_space.trim_end() {
        word if !word.is_empty() && is_chosen(word) => {
            new.next().unwrap() + &with_space[word.len()..]
        }
        _ => with_space.to_string(),
    };
    answer
        .split_inclusive(char::is_whitespace)
        .map(replace)
        .collect()
}
