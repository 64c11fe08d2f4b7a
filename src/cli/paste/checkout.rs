//! Where a paste finds the project's files: in a checkout, or else in the helper's own copy.

use super::cargo::shorten;
use super::code::Code;
use crate::cli::embedded;
use std::fs;
use std::path::{self, Path, PathBuf};

pub const STAND_INS: &str = "src/cli/paste/stand_ins";

/// The checkout that `path` lies in, wherever the helper was built.
fn around(path: &Path) -> Option<PathBuf> {
    // Any crate may have a `src/io.rs`, but only this one has the stand-ins.
    let is_checkout = |folder: &&Path| folder.join(STAND_INS).is_dir();
    let path: PathBuf = path::absolute(path).ok()?;
    path.ancestors().find(is_checkout).map(Path::to_path_buf)
}

pub enum Project {
    /// The folder of a checkout, or of any other package that Cargo takes `fewest` from.
    Checkout(PathBuf),
    Embedded,
}

impl Project {
    /// The checkout that holds `path`, or else the one that holds the current folder.
    pub fn of(path: &Path) -> Project {
        let checkout: Option<PathBuf> = around(path).or_else(|| around(".".as_ref()));
        checkout.map_or(Project::Embedded, Project::Checkout)
    }

    pub fn has(&self, path: &Path) -> bool {
        match self {
            Project::Checkout(folder) => folder.join(path).is_file(),
            Project::Embedded => embedded::file(path).is_some(),
        }
    }

    /// The project's file at `path`, as the current folder leads to it.
    pub fn place_of(&self, path: &Path) -> PathBuf {
        match self {
            Project::Checkout(folder) => shorten(&folder.join(path)),
            Project::Embedded => path.into(),
        }
    }

    pub fn read(&self, path: &Path) -> Result<Code, String> {
        if let Project::Checkout(_) = self {
            return read(&self.place_of(path));
        }
        let name: String = path.display().to_string();
        let lack = || format!("this helper was built without {name}; run it in a checkout");
        Ok(Code::of_file(&name, embedded::file(path).ok_or_else(lack)?))
    }
}

pub fn read(file: &Path) -> Result<Code, String> {
    let name: String = file.display().to_string();
    let saved = fs::read_to_string(file).map_err(|error| format!("cannot read {name}: {error}"))?;
    Ok(Code::of_file(&name, &saved))
}
