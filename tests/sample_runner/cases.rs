//! Finds the samples in `samples/<binary>/`, at any depth.

use super::checker;
use super::sample::Sample;
use crate::common::binaries::{Binaries, BINARIES};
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
    let samples = project.join("samples");
    let files = files_below(&samples);
    let by_stem = files
        .iter()
        .into_group_map_by(|file| file.with_extension(""));
    let mut cases = Vec::new();
    let mut add = |binary: &str, name: String, kind: Kind| {
        let binary = binary.to_string();
        cases.push(Case { binary, name, kind });
    };
    let mut folders_with_samples: HashSet<String> = HashSet::new();
    for file in &files {
        let parts = file.strip_prefix(&samples).unwrap().iter();
        let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
        let (binary, name) = (parts[0].to_string(), parts.join("/"));
        if parts.len() == 1 || !has_extension(file, "in") && !has_extension(file, "out") {
            let form = "a sample is samples/<binary>/<name>.in with <name>.out";
            add(&binary, name, Kind::Ignored(form.into()));
            continue;
        }
        let is_first_of_folder = folders_with_samples.insert(binary.clone());
        match binaries.program(&binary) {
            Ok(_) => {
                if let Some(kind) = paired(file, &by_stem[&file.with_extension("")]) {
                    add(&binary, name, kind);
                }
            }
            // The whole folder fails once, however many files it holds.
            Err(cause) if is_first_of_folder => {
                let reason = format!("samples/{binary} cannot run: {cause}");
                add(&binary, format!("{binary}/"), Kind::Broken(reason));
            }
            Err(_) => {}
        }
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
            add(binary, binary.into(), kind);
        }
    }
    cases
}

/// What `file` makes with the files of its stem. `None` for the output of another file's case.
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
    /// Pipes the sample through the program that this build made of its binary.
    pub fn test(&self, binaries: &Binaries) -> Result<(), String> {
        match &self.kind {
            Kind::Sample(sample) => {
                let checker = self.binary.clone() + checker::SUFFIX;
                let checker = binaries.has(&checker).then(|| binaries.program(&checker));
                sample.run(&self.binary, &binaries.program(&self.binary)?, checker)
            }
            Kind::Broken(reason) | Kind::Ignored(reason) => Err(reason.clone()),
        }
    }
}

/// This project's samples for `binary`.
pub fn samples_of(binary: &str) -> Vec<Sample> {
    let own = |case: Case| match case.kind {
        Kind::Sample(sample) if case.binary == binary => Some(sample),
        _ => None,
    };
    cases(root(), &BINARIES)
        .into_iter()
        .filter_map(own)
        .collect()
}
