//! Every solution against a plain method that shares no code with it. `cargo test` takes a seeded
//! share of the inputs, and `cargo long-test` sweeps them.

#[allow(dead_code)]
#[path = "sample_runner/judge.rs"]
mod judge;

use fewest::problems::*;
use judge::validate_route;
use std::collections::{HashSet, VecDeque};

#[test]
fn plus_or_double_on_every_input() {
    for a in 1..=100 {
        let mut best = [None; 101];
        best[a] = Some(0);
        for x in a + 1..=100 {
            let half = if x % 2 == 0 { best[x / 2] } else { None };
            best[x] = best[x - 1].into_iter().chain(half).min().map(|d| d + 1);
        }
        for b in 1..=100 {
            assert_eq!(
                plus_or_double::solve(a as i32, b),
                best[b as usize],
                "{a} {b}"
            );
        }
    }
}

#[test]
fn double_once_on_every_input() {
    for (a, b) in itertools::iproduct!(1..=100, 1..=100) {
        let doubling_at = (a..=b / 2).map(|x| (x - a) + 1 + (b - 2 * x));
        let best = doubling_at.chain((a <= b).then_some(b - a)).min();
        assert_eq!(
            double_once::solve(a, b),
            best.map(|d| d as usize),
            "{a} {b}"
        );
    }
}

fn check_emoticon(sizes: impl IntoIterator<Item = i16>) {
    // Three times the largest S, so that the solution's cap is tested too.
    const CAP: usize = 3000;
    let mut best = vec![None; CAP + 1];
    let mut seen = HashSet::from([(1, 0)]);
    let mut queue = VecDeque::from([(1, 0, 0)]);
    while let Some((screen, clipboard, time)) = queue.pop_front().filter(|s| s.2 < 30) {
        best[screen].get_or_insert(time);
        let mut next = vec![(screen, screen)];
        next.extend((clipboard > 0).then_some((screen + clipboard, clipboard)));
        next.extend(screen.checked_sub(1).map(|fewer| (fewer, clipboard)));
        for (screen, clipboard) in next {
            if screen <= CAP && seen.insert((screen, clipboard)) {
                queue.push_back((screen, clipboard, time + 1));
            }
        }
    }
    for s in sizes {
        assert_eq!(Some(emoticon::solve(s)), best[s as usize], "{s}");
        assert!(emoticon::search(s).discoveries().count() < 20_000, "{s}");
    }
}

#[test]
fn emoticon_on_some_inputs() {
    let mut random = fastrand::Rng::with_seed(14226);
    let drawn = (0..10).map(|_| random.i16(2..=1000));
    check_emoticon((2..=40).chain([977, 1000]).chain(drawn));
}

#[test]
#[ignore = "cargo long-test"]
fn long_emoticon_on_every_input() {
    check_emoticon(2..=1000);
}

#[test]
fn make_one_on_some_inputs() {
    let mut random = fastrand::Rng::with_seed(1463);
    let drawn = (0..500).map(|_| random.usize(1..=1_000_000));
    check_make_one((1..=1000).chain([1_000_000]).chain(drawn));
}

#[test]
#[ignore = "cargo long-test"]
fn long_make_one_up_to_a_million() {
    check_make_one(1..=1_000_000);
}

fn check_make_one(inputs: impl IntoIterator<Item = usize>) {
    let mut table = vec![0, 0];
    for n in 2..=1_000_000 {
        let divided = [2, 3].iter().filter(|&k| n % k == 0).map(|k| table[n / k]);
        table.push(1 + divided.fold(table[n - 1], u64::min));
    }
    for n in inputs {
        assert_eq!(make_one::solve(n as u64), table[n], "{n}");
    }
    for n in [1, 2, 3, 642, 1_000_000] {
        let textbook = make_one::textbook(n as u64).unwrap();
        assert!(
            textbook
                .into_iter()
                .map(u64::from)
                .eq(table[..=n].iter().copied()),
            "{n}"
        );
    }
    for n in [1_000_001, 10_u64.pow(18)] {
        assert!(make_one::textbook(n)
            .unwrap_err()
            .contains("stops at 1000000"));
    }
}

#[test]
fn make_one_on_a_huge_number() {
    check_make_one_on_huge_numbers(1);
}

#[test]
#[ignore = "cargo long-test"]
fn long_make_one_on_huge_numbers() {
    check_make_one_on_huge_numbers(20);
}

fn check_make_one_on_huge_numbers(count: usize) {
    let mut random = fastrand::Rng::with_seed(27440);
    for _ in 0..count {
        let n = random.u64(1..=10u64.pow(18));
        let (mut reached, mut moves) = (HashSet::from([n]), 0);
        while !reached.contains(&1) {
            reached = reached
                .iter()
                .flat_map(|&x| {
                    let divided = [2, 3].into_iter().filter(move |k| x % k == 0);
                    divided.map(move |k| x / k).chain([x - 1])
                })
                .collect();
            moves += 1;
        }
        assert_eq!(make_one::solve(n), moves, "{n}");
    }
}

/// (time, ways) for each position, by a forward search of twice the judge's range.
fn whole_line(n: i32) -> Vec<(usize, u64)> {
    let mut line = vec![(usize::MAX, 0u64); 200_001];
    line[n as usize] = (0, 1);
    let mut queue = VecDeque::from([n as usize]);
    while let Some(x) = queue.pop_front() {
        let (time, ways) = line[x];
        for y in [x.wrapping_sub(1), x + 1, x * 2] {
            let Some(entry) = line.get_mut(y) else {
                continue;
            };
            if entry.0 == usize::MAX {
                entry.0 = time + 1;
                queue.push_back(y);
            }
            if entry.0 == time + 1 {
                entry.1 += ways;
            }
        }
    }
    line
}

/// Checks both problems. A route of `longest_route` moves or more has only its time checked.
fn check_hide_and_seek(n: i32, targets: impl IntoIterator<Item = i32>, longest_route: usize) {
    let line = whole_line(n);
    for k in targets {
        let (least, ways) = line[k as usize];
        assert_eq!(hide_and_seek_2::solve(n, k), (least, ways), "{n} {k}");
        let (time, route) = hide_and_seek_4::solve(n, k);
        assert_eq!(time, least, "{n} {k}");
        if time < longest_route {
            let route: Vec<_> = route.map(i64::from).collect();
            let verdict = validate_route(n.into(), k.into(), least, &route);
            assert_eq!(verdict, Ok(()), "{n} {k}");
        }
    }
}

#[test]
fn hide_and_seek_on_some_pairs() {
    let mut random = fastrand::Rng::with_seed(1697);
    let drawn = Vec::from_iter((0..4).map(|_| random_start(&mut random)));
    for n in [0, 1, 5, 100_000].into_iter().chain(drawn) {
        let edges = [n, 91_750, 99_999, 100_000];
        let drawn = (0..40).map(|_| random.i32(0..=100_000));
        check_hide_and_seek(n, (0..=20).chain(edges).chain(drawn), 5000);
        check_textbooks(n, [0, 2, n, 100_000, random.i32(0..=100_000)]);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_hide_and_seek_on_every_pair_up_to_300() {
    for n in 0..=300 {
        check_hide_and_seek(n, 0..=300, usize::MAX);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_hide_and_seek_on_the_edges() {
    let edges = [0..=3, 49_999..=50_001, 65_535..=65_537, 99_997..=100_000];
    for n in edges.clone().into_iter().flatten() {
        check_hide_and_seek(n, edges.clone().into_iter().flatten(), usize::MAX);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_hide_and_seek_from_one_to_everywhere() {
    // The routes with the most doublings, where too few layers would show first.
    check_hide_and_seek(1, 0..=100_000, usize::MAX);
}

fn check_textbooks(n: i32, targets: impl IntoIterator<Item = i32>) {
    let line = whole_line(n);
    for k in targets {
        let (least, ways) = line[k as usize];
        assert_eq!(hide_and_seek_2::textbook(n, k), (least, ways), "{n} {k}");
        let (time, route) = hide_and_seek_4::textbook(n, k);
        let route = Vec::from_iter(route.into_iter().map(i64::from));
        let verdict = validate_route(n.into(), k.into(), least, &route);
        assert_eq!((time, verdict), (least, Ok(())), "{n} {k}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_hide_and_seek_textbooks() {
    let mut random = fastrand::Rng::with_seed(7);
    let edges = [0, 1, 2, 3, 50_000, 91_750, 99_999, 100_000];
    let starts = Vec::from_iter((0..20).map(|_| random_start(&mut random)));
    for n in starts.into_iter().chain(edges).chain(4..20) {
        let drawn = (0..5).map(|_| random.i32(0..=100_000));
        check_textbooks(n, drawn.chain(edges).chain(4..20));
    }
}

/// Small and large starts alike: only small ones double often.
fn random_start(random: &mut fastrand::Rng) -> i32 {
    random.i32(0..=100_000) >> random.u32(0..14)
}

#[test]
#[ignore = "cargo long-test"]
fn long_hide_and_seek_on_random_pairs() {
    let mut random = fastrand::Rng::with_seed(12851);
    for _ in 0..100 {
        let n = random_start(&mut random);
        check_hide_and_seek(n, (0..200).map(|_| random.i32(0..=100_000)), usize::MAX);
    }
}

#[test]
#[ignore = "takes minutes: cargo test --release --test references ten_million -- --ignored"]
fn hide_and_seek_on_ten_million_pairs() {
    let mut random = fastrand::Rng::with_seed(13913);
    let mut starts = HashSet::from([0, 2, 3, 100_000]);
    while starts.len() < 100 {
        starts.insert(random_start(&mut random));
    }
    for n in starts {
        check_hide_and_seek(n, 0..=100_000, 5000);
    }
}
