//! Finds the samples in `samples/<binary>/`, at any depth, and runs them.

use super::binaries::{Binaries, BINARIES};
use super::difference::{beginnings, side_by_side};
use super::runner::{self, Ending, Limits, TIME_LIMIT};
use super::{judge::judge, root, PROBLEMS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;

/// An output may be twice as long as the expected one and this much more, since a right one may
/// have other line ends, trailing spaces or another route.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

pub enum Case {
    Sample {
        input: PathBuf,
        output: PathBuf,
    },
    /// Half a sample, samples of no program, or one of the six problems without samples.
    Broken(String),
    /// A file that is no sample, or a user's binary that has none, such as a brute force.
    Ignored(String),
}

/// (binary, test name, case) for all that a project's `samples` folder holds or lacks.
pub fn cases(project: &Path, binaries: &Binaries) -> Vec<(String, String, Case)> {
    let samples = project.join("samples");
    let files = files_below(&samples);
    let mut cases = Vec::new();
    for file in &files {
        let parts = file.strip_prefix(&samples).unwrap().iter();
        let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
        let (binary, name) = (parts[0].to_string(), parts.join("/"));
        let partner = |extension| {
            let same_stem = |other: &&PathBuf| other.with_extension("") == file.with_extension("");
            files
                .iter()
                .filter(same_stem)
                .find(|other| has_extension(other, extension))
                .cloned()
        };
        let is_input = has_extension(file, "in");
        if parts.len() == 1 || !is_input && !has_extension(file, "out") {
            let form = "a sample is samples/<binary>/<name>.in with <name>.out";
            cases.push((binary, name, Case::Ignored(form.into())));
            continue;
        }
        if let Err(cause) = binaries.program(&binary) {
            // The whole folder fails once, however many files it holds.
            let folder = format!("{binary}/");
            if cases.iter().all(|(_, known, _)| *known != folder) {
                let reason = format!("samples/{binary} cannot run: {cause}");
                cases.push((binary, folder, Case::Broken(reason)));
            }
            continue;
        }
        let case = match (partner("in"), partner("out")) {
            (None, _) => Case::Broken("it has no .in file".into()),
            (_, None) => Case::Broken("it has no .out file".into()),
            (_, Some(output)) if is_input => Case::Sample {
                input: file.clone(),
                output,
            },
            (_, Some(output)) if output == *file => continue,
            (Some(input), _) => Case::Sample {
                input,
                output: file.clone(),
            },
        };
        cases.push((binary, name, case));
    }
    // The helper solves no problem, so it needs no samples.
    for binary in binaries.names().filter(|name| *name != "fewest") {
        if cases
            .iter()
            .all(|(b, _, case)| b != binary || matches!(case, Case::Ignored(_)))
        {
            let lack = format!("samples/{binary} has no .in and .out files");
            let case = if PROBLEMS.contains(&binary) {
                Case::Broken(lack)
            } else {
                Case::Ignored(lack)
            };
            cases.push((binary.into(), binary.into(), case));
        }
    }
    cases
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|e| e.eq_ignore_ascii_case(extension))
}

/// A folder's entries in order, without the hidden ones; none if it is missing.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(Result::unwrap);
    let shown = found.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| {
        if path.is_dir() {
            files_below(&path)
        } else {
            vec![path]
        }
    };
    entries(folder).into_iter().flat_map(within).collect()
}

impl Case {
    /// Pipes the sample through the program that this build made of `binary`.
    pub fn test(&self, binary: &str, binaries: &Binaries) -> Result<(), String> {
        match self {
            Case::Sample { .. } => self.run(binary, &binaries.program(binary)?),
            Case::Broken(reason) | Case::Ignored(reason) => Err(reason.clone()),
        }
    }

    /// Pipes the sample through `program`, which stands for `binary`.
    pub fn run(&self, binary: &str, program: &Path) -> Result<(), String> {
        let (input_file, output_file) = match self {
            Case::Sample { input, output } => (input, output),
            Case::Broken(reason) | Case::Ignored(reason) => return Err(reason.clone()),
        };
        let (input, expected) = (read(input_file)?, read(output_file)?);
        static STACK: Once = Once::new();
        STACK.call_once(raise_stack_limit);
        let child = runner::start(&mut Command::new(program), input.as_bytes())
            .map_err(|error| format!("cannot run {}: {error}", program.display()))?;
        let name = input_file.strip_prefix(root()).unwrap_or(input_file);
        let limits = Limits {
            time: TIME_LIMIT,
            stdout_bytes: 2 * expected.len() + SPARE_OUTPUT_BYTES,
        };
        let run = runner::watch(child, &name.to_string_lossy(), limits);

        let verdict = match &run.ending {
            Ending::Status(status) if status.success() => {
                judge(binary, &input, &expected, &run.stdout)
            }
            // Rust aborts with these words when it can get no more memory.
            Ending::Status(_) if run.stderr.text().contains("memory allocation of") => {
                Err("ran out of memory. Is a state queued more than once?".to_string())
            }
            ending => Err(ending.to_string()),
        };
        let outputs = || match run.ending {
            Ending::TooMuchOutput => beginnings(&expected, &run.stdout),
            _ => side_by_side(&expected, &run.stdout),
        };
        verdict.map_err(|reason| format!("{reason}\n{}{}", run.stderr, outputs()))
    }
}

/// Gives the programs that this process starts a judge's stack, far more than a shell's.
fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{getrlimit, setrlimit, Resource};
        let mut stack = getrlimit(Resource::Stack);
        let wanted = stack.maximum.unwrap_or(u64::MAX).min(512 << 20);
        stack.current = stack.current.map(|bytes| bytes.max(wanted));
        // If the system refuses, most samples still run.
        let _ = setrlimit(Resource::Stack, stack);
    }
}

/// Without the byte-order mark that an editor may add and no judge sends.
fn read(file: &Path) -> Result<String, String> {
    match fs::read_to_string(file) {
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_string()),
        Err(error) => Err(format!("cannot read {}: {error}", file.display())),
    }
}

/// This project's samples for `binary`.
pub fn samples_of(binary: &str) -> Vec<Case> {
    let own = cases(root(), &BINARIES)
        .into_iter()
        .filter(|case| case.0 == binary);
    own.map(|case| case.2)
        .filter(|case| matches!(case, Case::Sample { .. }))
        .collect()
}
