//! Programs as a learner might write them, for `fewest check`. The argument picks one.

use std::collections::{HashSet, VecDeque};
use std::io::Write;

fn main() {
    let kind = std::env::args().nth(1).unwrap();
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let x: Vec<usize> = line
        .split_whitespace()
        .map(|t| t.parse().unwrap())
        .collect();
    match kind.as_str() {
        "greedy" => {
            let divide = |&n: &usize| match n {
                1 => None,
                _ if n % 3 == 0 => Some(n / 3),
                _ if n % 2 == 0 => Some(n / 2),
                _ => Some(n - 1),
            };
            println!("{}", std::iter::successors(Some(x[0]), divide).count() - 1);
        }
        "capped" => println!("{}", to_one(x[0]).min(25)),
        "deep" => println!("{}", top_down(x[0], &mut vec![0; x[0] + 1])),
        "no-delete" => println!("{}", without_delete(x[0])),
        "merged-moves" => {
            let (route, ways) = hide_and_seek(x[0], x[1]);
            println!("{}\n{ways}", route.len() - 1);
        }
        "flood" => loop {
            let _ = std::io::stdout().write_all(&[b'7'; 4096]);
        },
        "flood-stderr" => loop {
            let _ = std::io::stderr().write_all(&[b'7'; 4096]);
        },
        "hang" if x[0] >= 3 => std::thread::sleep(std::time::Duration::from_secs(600)),
        "crash" if x.contains(&100_000) => panic!("no room for 100000"),
        _ => {
            let (mut route, _) = hide_and_seek(x[0], x[1]);
            if kind == "bad-route" && x == [4, 11] {
                route = vec![4, 8, 7, 11];
            }
            if kind == "one-per-line" {
                println!("{}", route.len() - 1);
                return route.iter().for_each(|x| println!("{x}"));
            }
            eprintln!("debugging noise");
            let positions: String = route.iter().map(|x| format!("{x} ")).collect();
            print!("{} \r\n{positions}\r\n\r\n", route.len() - 1);
        }
    }
}

fn to_one(n: usize) -> usize {
    match n {
        0..=3 => usize::from(n > 1),
        _ => 1 + (n % 2 + to_one(n / 2)).min(n % 3 + to_one(n / 3)),
    }
}

/// Right, but it recurses `n` deep.
fn top_down(n: usize, memo: &mut [usize]) -> usize {
    if n > 1 && memo[n] == 0 {
        let mut best = top_down(n - 1, memo);
        for k in [2, 3].into_iter().filter(|k| n % k == 0) {
            best = best.min(top_down(n / k, memo));
        }
        memo[n] = best + 1;
    }
    memo[n]
}

fn without_delete(s: usize) -> usize {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(1, 0, 0)]);
    loop {
        let (screen, clipboard, time) = queue.pop_front().unwrap();
        if screen == s {
            return time;
        }
        if screen < s && seen.insert((screen, clipboard)) {
            queue.push_back((screen, screen, time + 1));
            queue.push_back((screen + clipboard, clipboard, time + 1));
        }
    }
}

/// A fastest route that doubles early, and a count that takes +1 and ×2 from 1 for one move.
fn hide_and_seek(n: usize, k: usize) -> (Vec<usize>, u64) {
    let mut found = vec![None; n.max(k) + 2];
    found[n] = Some((0, n, 1));
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front() {
        let (time, _, ways) = found[x].unwrap();
        let mut next = vec![2 * x, x + 1, x.wrapping_sub(1)];
        next.dedup();
        for y in next {
            match found.get_mut(y) {
                Some(entry @ None) => {
                    *entry = Some((time + 1, x, ways));
                    queue.push_back(y);
                }
                Some(Some(entry)) if entry.0 == time + 1 => entry.2 += ways,
                _ => {}
            }
        }
    }
    let back = |&x: &usize| (x != n).then(|| found[x].unwrap().1);
    let mut route: Vec<_> = std::iter::successors(Some(k), back).collect();
    route.reverse();
    (route, found[k].unwrap().2)
}
