//! Shares the time between small inputs and large ones, where an input is a line of numbers.

use super::findings::Extent;
use super::hunt::Hunt;
use super::inputs::{Input, Numbers};
use super::program::Stop;
use std::iter::Peekable;
use std::time::{Duration, Instant};

/// A brute force may spend all the time on one large input. So small ones first run alone, for
/// this long or for half the time.
const HEAD_START: Duration = Duration::from_secs(5);
/// Edges go on past the time, until the slow ones among them have taken this much more.
const OVERTIME: Duration = Duration::from_secs(2);
/// An edge that takes longer is slow.
const QUICK_EDGE: Duration = Duration::from_millis(100);

struct Schedule<'a, U: Iterator> {
    hunt: &'a mut Hunt,
    numbers: &'a Numbers,
    upward: Peekable<U>,
    started: Instant,
    budget: Duration,
}

pub fn try_numbers(hunt: &mut Hunt, numbers: &Numbers, budget: Duration) -> Result<Extent, Stop> {
    let mut schedule = Schedule {
        hunt,
        numbers,
        upward: numbers.upward().peekable(),
        started: Instant::now(),
        budget,
    };
    if schedule.hunt.has_users_reference() {
        schedule.go_upward_until(HEAD_START.min(budget / 2))?;
        schedule.take_turns(schedule.started.elapsed())?;
        schedule.try_edges_in_overtime()?;
    } else {
        for edge in &numbers.edges {
            schedule.hunt.try_input(edge)?;
        }
        schedule.take_turns(Duration::ZERO)?;
    }
    Ok(match schedule.smallest_open() {
        Some(next) if hunt.findings.would_be_smallest(&next) => {
            let edges = numbers.edges.iter();
            let edges_left: usize = edges.filter(|edge| hunt.is_open(edge)).count();
            Extent::Below { next, edges_left }
        }
        _ => Extent::Everything,
    })
}

impl<U: Iterator<Item = Input>> Schedule<'_, U> {
    /// The smallest input that has not run, if it could still tell something.
    fn smallest_open(&mut self) -> Option<Input> {
        let hunt: &Hunt = self.hunt;
        while self.upward.next_if(|input| hunt.has_tried(input)).is_some() {}
        self.upward
            .peek()
            .filter(|input| hunt.is_open(input))
            .cloned()
    }

    fn go_upward_until(&mut self, time: Duration) -> Result<(), Stop> {
        while self.started.elapsed() < time {
            let Some(smallest) = self.smallest_open() else {
                break;
            };
            self.hunt.try_input(&smallest)?;
        }
        Ok(())
    }

    /// Small inputs, which have had `small_time` so far, take turns with the edges and then with
    /// random ones. The turns go by time, since a program may be far slower on large inputs.
    fn take_turns(&mut self, mut small_time: Duration) -> Result<(), Stop> {
        let mut large_time = Duration::ZERO;
        let mut edges = self.numbers.edges.iter();
        let mut random = fastrand::Rng::with_seed(1);
        while self.started.elapsed() < self.budget {
            let Some(smallest) = self.smallest_open() else {
                break;
            };
            if large_time < small_time {
                let edge: Option<&Input> = edges.find(|edge| self.hunt.is_open(edge));
                let large: Input = edge.cloned().unwrap_or_else(|| self.draw(&mut random));
                if self.hunt.is_open(&large) {
                    large_time += self.try_large(&large)?;
                    continue;
                }
            }
            small_time += self.hunt.try_input(&smallest)?;
        }
        Ok(())
    }

    /// No larger than the failure, if there is one.
    fn draw(&self, random: &mut fastrand::Rng) -> Input {
        let failure = self.hunt.findings.failure.as_ref();
        self.numbers
            .random(failure.map_or(i128::MAX, |f| f.input.size), random)
    }

    /// If `input` is too much for the reference, smaller ones may still show a fault.
    fn try_large(&mut self, input: &Input) -> Result<Duration, Stop> {
        let tried: Result<Duration, Stop> = self.hunt.try_input(input);
        if matches!(tried, Err(Stop::Broken(_))) {
            self.go_upward_until(self.budget)?;
        }
        tried
    }

    fn try_edges_in_overtime(&mut self) -> Result<(), Stop> {
        let mut overtime = Duration::ZERO;
        for edge in &self.numbers.edges {
            let taken: Duration = self.hunt.try_input(edge)?;
            if taken > QUICK_EDGE {
                overtime += taken;
            }
            if overtime >= OVERTIME {
                break;
            }
        }
        Ok(())
    }
}
