//! Tries the inputs that a user's generator prints for the seeds 1, 2, …

use super::findings::Extent;
use super::hunt::{Hunt, FEWEST_TRIES};
use super::inputs::Input;
use super::program::{Program, Run, Stop};
use super::verdict::Verdict;
use super::wording::blame;
use std::time::{Duration, Instant};

pub fn try_generated(
    hunt: &mut Hunt,
    generator: &Program,
    budget: Duration,
) -> Result<Extent, Stop> {
    let started = Instant::now();
    let mut seed: u64 = 0;
    let mut repeats: u64 = 0;
    while seed < FEWEST_TRIES as u64 || started.elapsed() < budget {
        seed += 1;
        let input: Input = generate(generator, seed)?;
        repeats += u64::from(hunt.has_tried(&input));
        hunt.try_input(&input)?;
    }
    Ok(Extent::Seeds {
        last: seed,
        mostly_repeats: 2 * repeats >= seed,
    })
}

fn generate(generator: &Program, seed: u64) -> Result<Input, Stop> {
    let mut run: Run = generator.run_patiently(&[seed.to_string().into()], b"")?;
    if run.stdout.trim_ascii().is_empty() {
        run.fault
            .get_or_insert((Verdict::WrongAnswer, "nothing was printed".to_string()));
    }
    if run.fault.is_some() {
        let case: String = format!("seed: {seed}");
        return Err(Stop::Broken(blame("generator", generator, &case, &run)));
    }
    Ok(Input::generated(seed, run.stdout))
}
