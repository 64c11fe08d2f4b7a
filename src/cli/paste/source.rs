//! Which solution a name stands for, and whether the helper's copy of the project is current.

use super::library::STAND_INS;
use super::textbook::Textbook;
use crate::cli::embedded;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

/// A solution that comes with the helper.
pub struct BuiltIn {
    pub binary: &'static str,
    pub textbook: Textbook,
}

pub struct Source {
    pub path: PathBuf,
    pub text: String,
    /// Its text is the helper's copy, and was not read from `path`.
    is_built_in: bool,
}

impl Source {
    /// A binary of the user's, a built-in one, or a file. `built_in` is the solution that goes by
    /// this `name`, or else what to say if nothing does.
    pub fn find(
        name: &str,
        built_in: Result<BuiltIn, String>,
        textbook: bool,
    ) -> Result<Source, String> {
        let path: PathBuf = match (built_in, binary_on_disk(name)) {
            (Ok(_), Some(own)) if !textbook => own,
            (Ok(built_in), _) => return Source::built_in(built_in, textbook),
            _ if name.ends_with(".rs") || Path::new(name).is_file() => name.into(),
            (Err(_), Some(own)) => own,
            (Err(unknown), None) => return Err(unknown),
        };
        if textbook {
            return Err("--textbook takes a problem from `fewest list`, not a file".to_string());
        }
        let text: String = fs::read_to_string(&path)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        Ok(Source {
            path,
            text,
            is_built_in: false,
        })
    }

    fn built_in(solution: BuiltIn, textbook: bool) -> Result<Source, String> {
        let path: String = format!("src/bin/{}.rs", solution.binary);
        let mut text: String = embedded::file(&path).expect("it has a binary").to_string();
        if textbook {
            text = solution.textbook.rewrite(&text)?;
        }
        Ok(Source {
            path: path.into(),
            text,
            is_built_in: true,
        })
    }

    /// Whether `file` is this source or a part of the library, under whatever name.
    pub fn is_read_from(&self, file: &Path) -> bool {
        let project: &Path = env!("CARGO_MANIFEST_DIR").as_ref();
        let library = embedded::FILES.iter().map(|(path, _)| project.join(path));
        let mut sources = library.chain([self.path.clone()]);
        file.is_file() && sources.any(|s| same_file::is_same_file(s, file).unwrap_or(false))
    }

    /// Of the files that a paste may take from the helper, those that differ in the checkout.
    pub fn outdated_files(&self) -> Vec<&'static str> {
        let Some(checkout) = self.checkout() else {
            return Vec::new();
        };
        let may_be_pasted = |path: &str| match path.starts_with("src/bin/") {
            true => self.is_built_in && self.path == Path::new(path),
            false => path.starts_with("src/"),
        };
        let is_current = |path: &str, copy: &str| {
            fs::read_to_string(checkout.join(path)).is_ok_and(|text| text.lines().eq(copy.lines()))
        };
        let files = embedded::FILES.iter();
        let outdated = files.filter(|(path, copy)| may_be_pasted(path) && !is_current(path, copy));
        outdated.map(|(path, _)| *path).collect()
    }

    /// The checkout of this project that holds the source, or else the current folder.
    fn checkout(&self) -> Option<PathBuf> {
        let starts: [PathBuf; 2] = [path::absolute(&self.path).ok()?, env::current_dir().ok()?];
        let mut folders = starts.iter().flat_map(|start| start.ancestors());
        // Any crate may have a `src/io.rs`, but only this one has the stand-ins.
        let checkout: &Path = folders.find(|folder| folder.join(STAND_INS).is_dir())?;
        Some(checkout.to_path_buf())
    }
}

/// The source in `src/bin` that `cargo run --bin <name>` runs, from any folder of its package.
fn binary_on_disk(name: &str) -> Option<PathBuf> {
    let here: PathBuf = env::current_dir().ok()?;
    let is_package = |folder: &&Path| folder.join("Cargo.toml").is_file();
    let package: Option<&Path> = here.ancestors().find(is_package);
    let files: [String; 2] = [
        format!("src/bin/{name}.rs"),
        format!("src/bin/{name}/main.rs"),
    ];
    // The current folder comes first, as it gives messages a short path.
    let folders = [Path::new("")].into_iter().chain(package);
    let mut paths = folders.flat_map(|folder| files.iter().map(|file| folder.join(file)));
    paths.find(|path| path.is_file())
}
