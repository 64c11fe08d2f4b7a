//! How `check` says what it found.

use super::excerpt::show_stderr;
use super::findings::{Extent, Failure, Findings};
use super::inputs::Input;
use super::program::Stop;
use super::verdict::Verdict;
use super::wording::{describe, name, save_if_cut, show_output};

pub fn progress(findings: &Findings, next: &Input) -> String {
    match &findings.failure {
        None => format!("{} passed; trying {}", findings.passed, name(next)),
        Some(failure) => format!("{} fails; trying {}", name(&failure.input), name(next)),
    }
}

pub fn pass(findings: &Findings, extent: &Extent) -> String {
    let mut report: String = format!("{} inputs passed: {}", findings.passed, coverage(extent));
    if let Some(input) = &findings.other_layout {
        report += &format!(
            "\nnote: on {}, the output is right but its layout is not as expected; \
             a strict judge may mind.",
            name(input)
        );
    }
    if !findings.has_output {
        report +=
            "\nnote: neither program printed anything on any input, so nothing was compared. \
             Answers must go to stdout.";
    }
    if let Some((time, input)) = &findings.slowest {
        report += &format!(
            "\nnote: the slowest run took {:.2} s, on {}. Compare that with your judge's limit.",
            time.as_secs_f64(),
            name(input)
        );
    }
    report
}

fn coverage(extent: &Extent) -> String {
    const MORE: &str = "not every legal input; more --seconds try more";
    match extent {
        Extent::Everything => "that is every legal input".to_string(),
        Extent::Below { next, edges_left } => {
            let next: String = name(next);
            let mut said: String =
                format!("{MORE}\nThe upward search got as far as {next}, which has not run.");
            if *edges_left > 0 {
                said += &format!(
                    "\nnote: {edges_left} edge(s) of the ranges did not run in time; \
                     try more --seconds or narrower ranges."
                );
            }
            said
        }
        Extent::Seeds {
            last,
            mostly_repeats,
        } if *mostly_repeats => format!(
            "not every legal input\nThey came from seeds 1 to {last}.\n\
             note: the generator repeats itself. It should use its seed, which is its last \
             argument; if it does, give it more to choose from."
        ),
        Extent::Seeds { last, .. } => format!("{MORE}\nThey came from seeds 1 to {last}."),
    }
}

pub fn failure(failure: &Failure, findings: &Findings, ended: &Result<Extent, Stop>) -> String {
    let mut report: String = format!("{}\nverdict: {}", describe(&failure.input), failure.verdict);
    report += &show_output("expected", &failure.expected);
    report += &show_output("actual", &failure.actual);
    report += &format!("\nreason: {}", failure.reason);
    if matches!(failure.verdict, Verdict::RuntimeError | Verdict::TimeLimit) {
        report += &show_stderr(&failure.stderr);
    }
    if failure.verdict == Verdict::RuntimeError && findings.passed == 0 {
        let tried: usize = findings.failed;
        report += &format!("\nNo input passed, of {tried} tried. Does the command run by itself?");
    }
    report += &format!("\n{}", how_small(&failure.input, ended));
    report += &save_if_cut(&failure.input);
    if failure.verdict == Verdict::TimeLimit {
        report += "\nnote: it may be in an endless loop, as when a search visits a state again.\n\
                   note: a debug build, or much printing to stderr, can make a right program \
                   too slow. Remove any such printing, and check an optimised build \
                   (rustc -O, cargo build --release, g++ -O2).";
    }
    if let Err(Stop::Broken(cause)) = ended {
        // The cause is indented, so that its lines do not pass for those of the counterexample.
        let cause: String = cause.replace('\n', "\n  ");
        report += &format!("\nnote: the check was cut short: {cause}");
    }
    report
}

/// Advises more time only where time was what ran out.
fn how_small(input: &Input, ended: &Result<Extent, Stop>) -> String {
    let (least, less) = match input.seed {
        Some(_) => ("shortest", "shorter"),
        None => ("smallest", "smaller"),
    };
    match ended {
        Ok(Extent::Everything) => "No smaller input fails.".to_string(),
        Err(Stop::Broken(_))
        | Ok(Extent::Seeds {
            mostly_repeats: true,
            ..
        }) => {
            format!("The {least} found.")
        }
        Err(Stop::Interrupted) => {
            format!("The {least} found so far; a longer run may find a {less} one.")
        }
        Ok(_) => format!("The {least} found in time; more --seconds may find a {less} one."),
    }
}
