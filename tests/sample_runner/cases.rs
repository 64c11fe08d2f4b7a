//! Finds the samples in `samples/<binary>/`, at any depth.

use super::checker;
use super::sample::Sample;
use super::solution::Solution;
use crate::common::binaries::Binaries;
use crate::common::{root, PROBLEMS};
use itertools::Itertools;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub binary: String,
    /// The test's name.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Sample(Sample),
    /// Half a sample, samples of no program, or one of the six problems without samples.
    Broken(String),
    /// A file that is no sample, or a user's binary that has none, such as a brute force.
    Ignored(String),
}

/// A case for all that a project's `samples` folder holds or lacks.
pub fn cases(project: &Path, binaries: &Binaries) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    let mut folders_with_samples: HashSet<String> = HashSet::new();
    for entry in entries(&project.join("samples")) {
        let binary: String = entry.file_name().unwrap().to_string_lossy().into();
        if !entry.is_dir() {
            cases.push(Case::new(&binary, binary.clone(), no_sample()));
            continue;
        }
        let mut found: Vec<Case> = cases_in(&entry);
        if !found.iter().all(Case::is_ignored) {
            // The whole folder fails once, however many samples it holds.
            if let Err(cause) = binaries.program(&binary) {
                let kind = Kind::Broken(format!("samples/{binary} cannot run: {cause}"));
                found.retain(Case::is_ignored);
                found.push(Case::new(&binary, format!("{binary}/"), kind));
            }
            folders_with_samples.insert(binary);
        }
        cases.extend(found);
    }
    // The helper and the checkers solve no problem, so they need no samples.
    let is_checker = |name: &str| {
        name.strip_suffix(checker::SUFFIX)
            .is_some_and(|of| binaries.has(of))
    };
    for binary in binaries
        .names()
        .filter(|name| *name != "fewest" && !is_checker(name))
    {
        if !folders_with_samples.contains(binary) {
            let lack = format!("samples/{binary} has no .in and .out files");
            let kind = if PROBLEMS.contains(&binary) {
                Kind::Broken(lack)
            } else {
                Kind::Ignored(lack)
            };
            cases.push(Case::new(binary, binary.into(), kind));
        }
    }
    cases
}

/// A case for all that one binary's `folder` in `samples` holds.
pub fn cases_in(folder: &Path) -> Vec<Case> {
    let files: Vec<PathBuf> = files_below(folder);
    let by_stem = files
        .iter()
        .into_group_map_by(|file| file.with_extension(""));
    let case = |file: &PathBuf| {
        let parts = file.strip_prefix(folder.parent()?).unwrap().iter();
        let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
        let kind = if has_extension(file, "in") || has_extension(file, "out") {
            paired(file, &by_stem[&file.with_extension("")])?
        } else {
            no_sample()
        };
        Some(Case::new(&parts[0], parts.join("/"), kind))
    };
    files.iter().filter_map(case).collect()
}

fn no_sample() -> Kind {
    Kind::Ignored("a sample is samples/<binary>/<name>.in with <name>.out".into())
}

/// Pairs `file` with the files of its stem. `None` if it is the output of another file's sample.
fn paired(file: &Path, same_stem: &[&PathBuf]) -> Option<Kind> {
    let partner = |extension| {
        same_stem
            .iter()
            .find(|other| has_extension(other, extension))
    };
    let sample = |input: &Path, output: &Path| {
        let (input, output) = (input.into(), output.into());
        Some(Kind::Sample(Sample { input, output }))
    };
    match (partner("in"), partner("out")) {
        (None, _) => Some(Kind::Broken("it has no .in file".into())),
        (_, None) => Some(Kind::Broken("it has no .out file".into())),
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
    fn new(binary: &str, name: String, kind: Kind) -> Self {
        let binary = binary.to_string();
        Case { binary, name, kind }
    }

    pub fn is_ignored(&self) -> bool {
        matches!(self.kind, Kind::Ignored(_))
    }

    /// Pipes the sample through the program that this build made of its binary.
    pub fn test(&self, binaries: &Binaries) -> Result<(), String> {
        match &self.kind {
            Kind::Sample(sample) => {
                let checker: Option<String> = checker::of(&self.binary, binaries);
                let solution = Solution {
                    checker: checker.map(|name| binaries.program(&name)),
                    ..Solution::new(&self.binary, &binaries.program(&self.binary)?)
                };
                sample.run(&solution)
            }
            Kind::Broken(reason) | Kind::Ignored(reason) => Err(reason.clone()),
        }
    }
}

/// This project's samples for `binary`.
pub fn samples_of(binary: &str) -> Vec<Sample> {
    let sample = |case: Case| match case.kind {
        Kind::Sample(sample) => Some(sample),
        _ => None,
    };
    let cases: Vec<Case> = cases_in(&root().join("samples").join(binary));
    cases.into_iter().filter_map(sample).collect()
}
