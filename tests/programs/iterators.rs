//! The itertools stand-ins: their order, their empty and oversized picks, and their laziness.

use itertools::{chain, concat, enumerate, join, repeat_n, rev, sorted};
use itertools::{iproduct, izip, Itertools};
use std::cell::Cell;
use std::fmt::Debug;

fn show(items: impl Iterator<Item = impl Debug>) {
    println!("{:?}", items.collect_vec());
}

/// Shows the first few items of an endless iterator, each with how many numbers it has drawn.
fn show_draws(drawn: &Cell<u32>, items: impl Iterator<Item = impl Debug>) {
    print!("{} ", drawn.get());
    show(items.map(|item| (item, drawn.get())).take(5));
    drawn.set(0);
}

/// Shows what is left after each number of items: counted, and then folded.
fn show_rests<I: Iterator<Item = impl Debug> + Clone>(mut items: I) {
    loop {
        print!("{}:", items.clone().count());
        items.clone().for_each(|item| print!(" {item:?}"));
        println!();
        if items.next().is_none() {
            return println!("{}", items.count());
        }
    }
}

/// Shows the length after each number of items, and once more after the end.
fn show_lengths(mut items: impl ExactSizeIterator<Item = impl Debug>) {
    for _ in 0..items.len() + 2 {
        print!("{} {:?} ", items.len(), items.next());
    }
    println!();
}

fn functions_and_lengths() {
    for n in 0..6 {
        let digits = [3, 1, 4, 1, 5][..n].to_vec();
        show_lengths(enumerate(&digits).rev());
        show_lengths(rev(&digits));
        show_lengths(sorted(digits.clone()));
        println!("{:?}", join(&digits, ", "));
        println!("{:?}", concat(digits.iter().map(|&d| vec![d; d])));
        show_lengths(repeat_n("a", n));
        show_rests(repeat_n(String::from("a"), n).rev());
        show(repeat_n(0..2, n).multi_cartesian_product());
        // Only the item itself has room to spare.
        show(repeat_n(Vec::<u8>::with_capacity(9), n).map(|list| list.capacity()));

        show_lengths(digits.iter().tuple_windows::<(_,)>());
        show_lengths(digits.iter().tuple_windows::<(_, _, _)>());
        show_lengths(digits.iter().circular_tuple_windows::<(_,)>());
        show_lengths(digits.iter().circular_tuple_windows::<(_, _, _)>());
        let sides = digits.iter().circular_tuple_windows().map(|(a, b)| 10 * a + b);
        show_lengths(sides.circular_tuple_windows().map(|(a, b)| 100 * a + b));
        let steps = digits.iter().tuple_windows().map(|(a, b)| 10 * a + b);
        show_lengths(steps.circular_tuple_windows::<(_, _)>());
    }
    show(sorted(concat([[1, 2], [2, 3]].map(std::collections::HashSet::from))));
    show(repeat_n(7, usize::MAX).take(2));
}

fn main() {
    functions_and_lengths();
    for (n, k) in iproduct!(0..6, 0..8) {
        let letters = || "baacd".chars().take(n);
        show(letters().permutations(k));
        show(letters().combinations(k));
        let (mut ordered, mut unordered) = (letters().permutations(k), letters().combinations(k));
        show(ordered.by_ref().take(2).chain(unordered.by_ref().take(2)));
        println!("{} {}", ordered.clone().count(), unordered.clone().count());
        show(ordered.chain(unordered).unique());
        show_rests(letters().combinations_with_replacement(k.min(3)));
        show((0..k.min(3)).map(|list| letters().skip(list)).multi_cartesian_product());
    }
    println!("{}", (0..20).permutations(20).count());
    println!("{}", (0..60).combinations(30).count());
    println!("{}", (0..30).combinations_with_replacement(30).count());
    println!("{}", (0..60).powerset().count());
    show(
        (0..40)
            .combinations(39)
            .map(|pick| pick.iter().sum::<i32>()),
    );
    show((0..20).permutations(21));

    for n in 0..6 {
        show((0..n).tuple_combinations::<(_,)>());
        show((0..n).tuple_combinations().map(|(a, b)| 10 * a + b));
        show((0..n).tuple_combinations::<(_, _, _, _)>());
        show((0..n).tuple_windows::<(_,)>());
        show(
            (0..n)
                .map(|x| x.to_string())
                .tuple_windows()
                .map(|(a, b, c)| a + &b + &c),
        );
        show(iproduct!(0..n, ["a", "b"], 2..n,));
        show_rests((0..n).tuple_combinations::<(_,)>());
        show_rests((0..n).tuple_combinations::<(_, _)>());
        show_rests((0..n).tuple_combinations::<(_, _, _, _)>());
        show_rests((0..n).cartesian_product(2..n));
        show_rests("aabaa".chars().take(n as usize).dedup());
        show_rests(izip!(0..n, ["a", "b", "c"], 1..n, 7..));
        show_rests("aabcc".chars().take(n as usize).dedup_with_count());
        show_rests("baacd".chars().take(n as usize).powerset());
        show_rests([0..2, 3..n, 0..n].iter().cloned().multi_cartesian_product());
        show_rests((0..n).circular_tuple_windows::<(_,)>());
        show_rests((0..n).circular_tuple_windows::<(_, _, _, _)>());
        show_rests((0..n).positions(|x| x % 2 == 0));
        show((0..n).positions(|x| x != 1).rev());
        let mut numbers = 0..n;
        println!("{:?}", numbers.by_ref().collect_tuple::<(_, _)>());
        show(numbers);
    }
    show((0..13).tuple_windows::<(_, _, _, _, _, _, _, _, _, _, _, _)>());
    show(chain!().map(|x: u8| x));
    show(chain!([1]));
    show(chain![0..2, Some(5), vec![], [7, 8],].rev());
    show(chain(&[1, 2], &[3]));
    show(vec![vec!["a", "b"], vec!["c"]].into_iter().multi_cartesian_product());
    show(vec![0..u64::MAX, 0..0].into_iter().multi_cartesian_product());
    show(iproduct!());
    show(iproduct!(0..2));
    show(iproduct!(
        vec![String::from("x")],
        &[1, 2],
        0..1,
        0..2,
        'a'..='b'
    ));
    show(iproduct!(0.., 0..0));
    println!("{}", (0..100_000).tuple_combinations::<(_, _)>().count());
    show(izip!(0..2));
    show(izip!(0..3, vec![String::from("x")],));
    show(izip!(0..3, &[4, 5, 6], 7..9).rev());
    let mut cells = [1, 2];
    for (cell, a, b) in izip!(&mut cells, 3.., 5..) {
        *cell += a * b;
    }
    show(cells.iter().cartesian_product(&cells).cartesian_product("xy".chars()));
    show([0.0, -0.0, f64::NAN, f64::NAN, 1.0].iter().dedup());
    show([0.0, -0.0, f64::NAN, f64::NAN].iter().dedup_with_count());
    let cells = iproduct!(0..2, 0..2);
    show(cells.clone().skip(1).chain(cells));

    let words = ["pear", "fig", "plum", "fig", "kiwi", "date"];
    show(words.iter().sorted().rev());
    show(words.iter().sorted_by_key(|word| word.len()));
    // An unstable sort keeps ties in order too, if the list is short.
    show((0..100).sorted_by(|a, b| (b % 3).cmp(&(a % 3))));
    show((0..100).sorted_by_key(|x| x % 3));
    // The order of ties is that of std's unstable sort, which differs between its versions.
    let mut unstable = (0..100).collect_vec();
    unstable.sort_unstable_by_key(|x| x % 3);
    println!("{}", (0..100).sorted_unstable_by_key(|x| x % 3).eq(unstable));
    show(words.iter().sorted_unstable());
    show(words.iter().sorted_unstable_by(|a, b| b.cmp(a)));
    show(words.iter().sorted().dedup());
    show(words.iter().unique());
    show(words.iter().unique().rev());
    println!("{:?}", words.iter().sorted().as_slice());

    for word in ["", "a", "aaa", "aab", "abc", "abac", "baab"] {
        // What is left shows where each one stopped.
        let (mut equal, mut unique) = (word.chars(), word.chars());
        println!("{} {}", equal.all_equal(), equal.as_str());
        println!("{} {}", unique.all_unique(), unique.as_str());
        show(word.chars().counts().into_iter().sorted());
        let (letters, mut rest) = (|| word.chars(), word.chars());
        println!("{:?} {}", rest.find_position(|&c| c == 'b'), rest.as_str());
        println!("{:?} {:?}", letters().position_min(), letters().position_max());
        println!("{:?}", letters().position_min_by_key(|&c| c == 'a'));
        println!("{:?}", letters().position_max_by_key(|&c| c == 'a'));
    }
    for numbers in [&[0.0, -0.0][..], &[f64::NAN], &[f64::NAN, f64::NAN]] {
        println!("{}", numbers.iter().all_equal());
    }

    let drawn = Cell::new(0);
    let endless = || (0..).inspect(|_| drawn.set(drawn.get() + 1));
    show_draws(&drawn, endless().permutations(3));
    show_draws(&drawn, endless().combinations(3));
    show_draws(&drawn, endless().combinations_with_replacement(3));
    show_draws(&drawn, endless().powerset());
    show_draws(&drawn, endless().positions(|x| x % 3 == 1));
    show_draws(&drawn, endless().map(|x| x / 2).dedup_with_count());
    show_draws(&drawn, vec![endless(), endless()].into_iter().multi_cartesian_product());
    show_draws(&drawn, chain!(0..2, endless()));
    show_draws(&drawn, endless().tuple_windows::<(_, _, _)>());
    show_draws(&drawn, endless().map(|x| x / 2).unique());
    show_draws(&drawn, endless().map(|x| x / 2).dedup());
    show_draws(&drawn, endless().cartesian_product(0..2));
    show_draws(&drawn, izip!(0..3, endless(), 0..));
    show_draws(&drawn, iproduct!(endless(), 0..2));
    show((0..).tuple_combinations::<(_, _)>().take(3));
    show(iproduct!(0..2, 0..).take(3));
}
