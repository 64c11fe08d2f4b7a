//! Finds the samples in `samples/<binary>/`, at any depth.

use super::binaries::{Binaries, BINARIES};
use super::sample::Sample;
use super::{root, PROBLEMS};
use itertools::Itertools;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

pub enum Case {
    Sample(Sample),
    /// Half a sample, samples of no program, or one of the six problems without samples.
    Broken(String),
    /// A file that is no sample, or a user's binary that has none, such as a brute force.
    Ignored(String),
}

/// (binary, test name, case) for all that a project's `samples` folder holds or lacks.
pub fn cases(project: &Path, binaries: &Binaries) -> Vec<(String, String, Case)> {
    let samples = project.join("samples");
    let files = files_below(&samples);
    let by_stem = files
        .iter()
        .into_group_map_by(|file| file.with_extension(""));
    let mut cases = Vec::new();
    let mut folders_with_samples: HashSet<String> = HashSet::new();
    for file in &files {
        let parts = file.strip_prefix(&samples).unwrap().iter();
        let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
        let (binary, name) = (parts[0].to_string(), parts.join("/"));
        if parts.len() == 1 || !has_extension(file, "in") && !has_extension(file, "out") {
            let form = "a sample is samples/<binary>/<name>.in with <name>.out";
            cases.push((binary, name, Case::Ignored(form.into())));
            continue;
        }
        let is_first_of_folder = folders_with_samples.insert(binary.clone());
        match binaries.program(&binary) {
            Ok(_) => {
                let case = paired(file, &by_stem[&file.with_extension("")]);
                cases.extend(case.map(|case| (binary, name, case)));
            }
            // The whole folder fails once, however many files it holds.
            Err(cause) if is_first_of_folder => {
                let reason = format!("samples/{binary} cannot run: {cause}");
                cases.push((binary.clone(), format!("{binary}/"), Case::Broken(reason)));
            }
            Err(_) => {}
        }
    }
    // The helper solves no problem, so it needs no samples.
    for binary in binaries.names().filter(|name| *name != "fewest") {
        if !folders_with_samples.contains(binary) {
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

/// What `file` makes with the files of its stem. `None` for the output of another file's case.
fn paired(file: &Path, same_stem: &[&PathBuf]) -> Option<Case> {
    let partner = |extension| {
        same_stem
            .iter()
            .find(|other| has_extension(other, extension))
    };
    let sample = |input: &Path, output: &Path| {
        let (input, output) = (input.into(), output.into());
        Some(Case::Sample(Sample { input, output }))
    };
    match (partner("in"), partner("out")) {
        (None, _) => Some(Case::Broken("it has no .in file".into())),
        (_, None) => Some(Case::Broken("it has no .out file".into())),
        (_, Some(output)) if has_extension(file, "in") => sample(file, output),
        (_, Some(output)) if *output == file => None,
        (Some(input), _) => sample(input, file),
    }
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
            Case::Sample(sample) => sample.run(binary, &binaries.program(binary)?),
            Case::Broken(reason) | Case::Ignored(reason) => Err(reason.clone()),
        }
    }
}

/// This project's samples for `binary`.
pub fn samples_of(binary: &str) -> Vec<Sample> {
    let own = |(owner, _, case): (String, String, Case)| match case {
        Case::Sample(sample) if owner == binary => Some(sample),
        _ => None,
    };
    cases(root(), &BINARIES)
        .into_iter()
        .filter_map(own)
        .collect()
}
