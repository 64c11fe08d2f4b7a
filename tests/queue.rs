//! `bfs::Queue`, call by call against lists and sets. `bfs.rs` checks the distances that it finds.

use fewest::bfs::{Queue, State};
use itertools::{iproduct, Itertools};
use std::collections::HashSet;
use std::fmt::Debug;

/// Makes random calls with the states `inside` and `outside` the bounds.
fn check<S: State + Debug>(max: S, inside: &[S], outside: &[S]) {
    let mut random = fastrand::Rng::with_seed(1);
    let states = [inside, outside].concat();
    for _ in 0..20 {
        let mut queue = Queue::new(max);
        let (mut ever_queued, mut waiting) = (Vec::new(), Vec::new());
        let mut distance = 0;
        for _ in 0..4 * states.len() {
            let state = states[random.usize(..states.len())];
            let is_new = inside.contains(&state) && !ever_queued.contains(&state);
            assert_eq!(queue.is_new(state), is_new, "{state:?} up to {max:?}");
            if random.bool() {
                distance += random.usize(..3);
                assert_eq!(queue.push(state, distance), is_new, "{state:?}");
                if is_new {
                    ever_queued.push(state);
                    waiting.push((state, distance));
                }
            }
            if random.u8(..4) == 0 {
                let oldest = (!waiting.is_empty()).then(|| waiting.remove(0));
                assert_eq!(queue.pop(), oldest);
            }
        }
        assert_eq!(format!("{queue:#?}"), format!("{waiting:?}"));
        assert_eq!(std::iter::from_fn(|| queue.pop()).collect_vec(), waiting);
    }
}

#[test]
fn dense_spaces() {
    for max in [0, 62, 63, 64, 129] {
        check(max, &(0..=max).collect_vec(), &[-1, max + 1, i32::MIN]);
    }
    check(true, &[false, true], &[]);
    check(u8::MAX, &[0, 1, 254, 255], &[]);
    let cells = iproduct!(0..=2, 0..=3).collect_vec();
    check((2, 3), &cells, &[(0, 4), (1, -1), (-1, 3), (3, 0)]);
    let cubes = iproduct!(0..=1, 0..=2, 0..=3).collect_vec();
    check((1, 2, 3), &cubes, &[(0, 0, 4), (0, 3, 0), (1, 0, -1)]);
    let fours = iproduct!(0..=1, 0..=2, [false, true], 0..=3_u8).collect_vec();
    let beyond = [(2, 0, false, 0), (0, -1, true, 0), (0, 0, false, 4)];
    check((1, 2, true, 3), &fours, &beyond);
}

#[test]
fn sparse_spaces() {
    for max in [1 << 26, i64::MAX - 1] {
        check(max, &[0, 1, max / 2, max - 1, max], &[-1, max + 1]);
    }
    check(u64::MAX, &[0, 1, u64::MAX - 1, u64::MAX], &[]);
    let far = i64::MAX;
    let corners = [(0, 0), (0, far), (far, 0), (far, far), (2, 0)];
    check((far, far), &corners, &[(-1, 0), (0, -1)]);
    let tiles = [[0; 30], [1; 30], [7; 30], [8; 30]];
    check([8; 30], &tiles, &[[9; 30], [-1; 30]]);
}

/// Pushes one state in 400 of the `count` possible, which is enough for entries to turn into bits.
fn check_against_a_set<S: State + Debug>(max: S, count: u32, state: fn(u32) -> S) {
    let mut random = fastrand::Rng::with_seed(count.into());
    let (mut queue, mut set, mut tried) = (Queue::new(max), HashSet::new(), Vec::new());
    for step in 0..count / 400 {
        tried.push(
            [0, 1, count - 1]
                .get(step as usize)
                .copied()
                .unwrap_or(random.u32(..count)),
        );
        // The latest is asked again at once, so that the one that tips the balance is too.
        let (latest, earlier) = (tried[step as usize], tried[random.usize(..tried.len())]);
        for number in [latest, latest, earlier] {
            assert_eq!(
                queue.is_new(state(number)),
                !set.contains(&number),
                "{number}"
            );
            assert_eq!(queue.push(state(number), 0), set.insert(number), "{number}");
        }
    }
    assert!(tried.iter().all(|&number| !queue.is_new(state(number))));
    assert_eq!(std::iter::from_fn(|| queue.pop()).count(), set.len());
}

#[test]
fn no_state_is_forgotten_or_taken_twice_as_a_space_fills() {
    check_against_a_set(1 << 20, (1 << 20) + 1, |number| number);
    check_against_a_set((1499, 999), 1_500_000, |number| {
        (number / 1000, number % 1000)
    });
    check_against_a_set([7; 7], 1 << 21, |number| {
        [0, 3, 6, 9, 12, 15, 18].map(|bit| number >> bit & 7)
    });
}

#[test]
fn a_state_with_no_number_of_its_own_outlasts_the_change_to_bits() {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct EvenOnly(u32);
    impl State for EvenOnly {
        fn index(self, max: Self) -> Option<usize> {
            let number = [self.0 as usize, usize::MAX][self.0 as usize % 2];
            (self <= max).then_some(number)
        }
    }
    check_against_a_set(EvenOnly(1_100_000), 1_100_000, EvenOnly);
}

#[test]
fn a_negative_max_takes_nothing() {
    check(-1, &[], &[-2, -1, 0, 1]);
    check((3, -1), &[], &[(0, 0), (3, -1)]);
}
