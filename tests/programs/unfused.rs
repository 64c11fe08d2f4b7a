//! The itertools stand-ins, on iterators that go on after `None`.

use itertools::{chain, concat, enumerate, join, repeat_n, rev, sorted};
use itertools::{iproduct, izip, Itertools};
use std::fmt::Debug;

/// Gives `None` for each 0 from either end, and then goes on. Its length is up to the first 0.
#[derive(Clone)]
struct Gaps<'a>(std::slice::Iter<'a, u8>);

impl Iterator for Gaps<'_> {
    type Item = u8;
    fn next(&mut self) -> Option<u8> {
        self.0.next().copied().filter(|&digit| digit > 0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = self.clone().count();
        (length, Some(length))
    }
}

impl DoubleEndedIterator for Gaps<'_> {
    fn next_back(&mut self) -> Option<u8> {
        self.0.next_back().copied().filter(|&digit| digit > 0)
    }
}

impl ExactSizeIterator for Gaps<'_> {}

/// The count, the folded items and the next item.
fn step<I: Iterator<Item = impl Debug> + Clone>(items: &mut I) -> String {
    let mut shown = format!("{}:", items.clone().count());
    items.clone().for_each(|item| shown += &format!("{:?}", item));
    shown + &format!(" {:?}; ", items.next())
}

/// Ten steps, even beyond the first `None`.
fn steps(mut items: impl Iterator<Item = impl Debug> + Clone) -> String {
    (0..10).map(|_| step(&mut items)).collect()
}

/// For an iterator that itertools lets go on after its own `None`, in no way that it promises.
fn to_the_end(mut items: impl Iterator<Item = impl Debug> + Clone) -> String {
    (0..=items.clone().count()).map(|_| step(&mut items)).collect()
}

fn all(items: impl Iterator<Item = impl Debug>) -> String {
    format!("{:?}", items.collect::<Vec<_>>())
}

fn show(digits: &[u8]) {
    macro_rules! show {
        ($($call:expr;)*) => {$(
            let call = stringify!($call).replace(char::is_whitespace, "");
            println!("{:?} {}: {:?}", digits, call, $call);
        )*};
    }
    // These take their items by reference, so what is left shows where each stopped.
    macro_rules! show_with_rest {
        ($items:ident: $($call:expr;)*) => {$(
            let $items = &mut Gaps(digits.iter());
            show!($call; $items.0.len(););
        )*};
    }
    show_with_rest! { items:
        concat(items.map(|digit| vec![digit]));
        join(&mut *items, ",");
        all(sorted(&mut *items));
        items.join(",");
        items.format(",").to_string();
        format!("{:?}", items.format(","));
        items.collect_vec();
        items.collect_tuple::<(_,)>();
        items.collect_tuple::<(_, _)>();
        items.collect_tuple::<(_, _, _)>();
        all(items.sorted());
        all(items.sorted_by(|a, b| b.cmp(a)));
        all(items.sorted_by_key(|&digit| !digit));
        all(items.sorted_unstable());
        all(items.sorted_unstable_by(|a, b| b.cmp(a)));
        all(items.sorted_unstable_by_key(|&digit| !digit));
        items.find_position(|&digit| digit == 2);
        items.position_min();
        items.position_max();
        items.position_min_by_key(|&digit| !digit);
        items.position_max_by_key(|&digit| !digit);
        items.all_equal();
        items.all_unique();
        all(items.counts().into_iter().sorted());
        all(items.positions(|digit| digit == 2));
        all(items.unique());
        all(items.dedup());
        all(items.dedup_with_count());
        all(items.cartesian_product(0..2));
        all(items.permutations(2));
        all(items.combinations(2));
        all(items.combinations_with_replacement(2));
        all(items.powerset());
        all(items.tuple_windows::<(_, _, _)>());
        all(items.map(|digit| 0..digit).multi_cartesian_product());
    }
    let items = || digits.iter().map_while(|&digit| (digit > 0).then_some(digit));
    let both_ways = || Gaps(digits.iter());
    show! {
        concat(items().map(|digit| vec![digit]));
        steps(chain(items(), items()));
        steps(enumerate(items()));
        steps(rev(both_ways()));
        steps(chain!(items()));
        steps(chain!(items(), items(), items()));
        steps(izip!(items()));
        steps(izip!(items(), 0..9, items()));
        steps(iproduct!(items()));
        to_the_end(iproduct!(items(), 0..2));
        to_the_end(iproduct!(0..2, items()));
        to_the_end(iproduct!(items(), items(), items()));
        to_the_end(items().cartesian_product(items()));
        steps(items().positions(|digit| digit == 2));
        steps(items().unique());
        steps(both_ways().unique().rev());
        steps(items().dedup());
        steps(items().dedup_with_count());
        steps(repeat_n(items(), 2).multi_cartesian_product());
        steps(items().map(|digit| 0..digit).multi_cartesian_product());
        steps(items().permutations(0));
        steps(items().permutations(1));
        steps(items().permutations(2));
        steps(items().combinations(0));
        steps(items().combinations(1));
        steps(items().combinations(2));
        steps(items().combinations_with_replacement(0));
        steps(items().combinations_with_replacement(2));
        steps(items().powerset());
        to_the_end(items().tuple_combinations::<(_,)>());
        steps(items().tuple_combinations::<(_, _)>());
        steps(items().tuple_combinations::<(_, _, _)>());
        steps(items().tuple_windows::<(_,)>());
        to_the_end(items().tuple_windows::<(_, _)>());
        to_the_end(items().tuple_windows::<(_, _, _)>());
        steps(both_ways().circular_tuple_windows::<(_,)>());
        steps(both_ways().circular_tuple_windows::<(_, _, _)>());
    }
}

fn main() {
    for length in 0..5 {
        for digits in repeat_n(0..3, length).multi_cartesian_product() {
            show(&digits);
        }
    }
}
