//! Pasting a source, and building the result as a judge does.

use super::{fewest, run, Ran};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// The rustc that `.ci/run` installs, which is older than any judge's.
pub fn old_rustc() -> String {
    std::env::var("OLD_RUSTC").unwrap_or("/usr/bin/rustc".into())
}

pub fn pasted(args: &[&str]) -> String {
    let ran = fewest(&[&["paste"], args].concat(), "");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{args:?}");
    ran.stdout
}

pub fn save(source: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.rs");
    fs::write(&path, source).unwrap();
    (folder, path)
}

pub fn paste_own(source: &str, flags: &[&str]) -> Ran {
    let (_folder, path) = save(source);
    fewest(&[&["paste", path.to_str().unwrap()], flags].concat(), "")
}

/// A pasted file, compiled alone.
pub struct Built {
    pub text: String,
    pub program: PathBuf,
    _folder: TempDir,
}

impl Built {
    pub fn new(text: String, rustc: &str, edition: &str) -> Self {
        let (_folder, path) = save(&text);
        let program = compile(rustc, edition, &path);
        Built {
            text,
            program,
            _folder,
        }
    }

    pub fn from_own(source: &str) -> Self {
        let ran = paste_own(source, &[]);
        assert_eq!(ran.status, Some(0), "{source}\n{}", ran.stderr);
        Built::new(ran.stdout, "rustc", "2021")
    }

    pub fn run(&self, input: impl AsRef<[u8]>) -> Ran {
        run(&self.program, &[], input)
    }
}

/// Compiles `source` as a judge does, and allows no warning.
pub fn compile(rustc: &str, edition: &str, source: &Path) -> PathBuf {
    let program = source.with_extension(format!("{edition}.exe"));
    let paths = [source, &program].map(|path| path.to_str().unwrap());
    let ran = run(
        rustc.as_ref(),
        &["-O", "--edition", edition, paths[0], "-o", paths[1]],
        "",
    );
    assert!(
        ran.status == Some(0) && ran.stderr.is_empty(),
        "{rustc} {edition}:\n{}",
        ran.stderr
    );
    program
}
