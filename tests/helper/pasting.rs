//! Pasting a source, and building the result as a judge does.

use crate::common::files::write;
use crate::common::our_files::copy_source;
use crate::common::process::tell_the_user;
use crate::common::{binary, fewest_in, finish, root, run, Ran};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use tempfile::TempDir;

pub struct Compiler {
    pub rustc: String,
    pub edition: &'static str,
    opt_level: u8,
}

impl Compiler {
    /// Unoptimised, for a program that has little to do.
    pub fn quick() -> Self {
        Compiler {
            opt_level: 0,
            ..Compiler::judge()
        }
    }

    pub fn judge() -> Self {
        Compiler {
            rustc: "rustc".into(),
            edition: "2021",
            opt_level: 3,
        }
    }

    /// `.ci/run` points `OLD_RUSTC` at 1.63, which is older than any judge's.
    pub fn old() -> Option<Self> {
        let Ok(rustc) = std::env::var("OLD_RUSTC") else {
            let note = "note: OLD_RUSTC is not set, so no paste is tried on an old rustc";
            static SAID: Once = Once::new();
            SAID.call_once(|| tell_the_user(note.to_string()));
            return None;
        };
        Some(Compiler {
            rustc,
            ..Compiler::judge()
        })
    }

    /// Each edition of each rustc at hand.
    pub fn all() -> Vec<Self> {
        let current = ["2018", "2021", "2024"].map(|edition| {
            Some(Compiler {
                edition,
                ..Compiler::judge()
            })
        });
        let old = ["2018", "2021"].map(|edition| {
            Some(Compiler {
                edition,
                ..Compiler::old()?
            })
        });
        current.into_iter().chain(old).flatten().collect()
    }

    /// Allows no warning.
    pub fn compile(&self, source: &Path) -> PathBuf {
        let Compiler {
            rustc,
            edition,
            opt_level,
        } = self;
        let program = source.with_extension("exe");
        let paths = [source, &program].map(|path| path.to_str().unwrap());
        let optimisation = format!("-Copt-level={opt_level}");
        let ran = run(
            rustc.as_ref(),
            &[
                &optimisation,
                "--edition",
                edition,
                paths[0],
                "-o",
                paths[1],
            ],
            "",
        );
        assert!(
            ran.status == Some(0) && ran.stderr.is_empty(),
            "{rustc} {edition}:\n{}",
            ran.stderr
        );
        program
    }
}

/// Pastes without the solutions and modules that a user has added to the project.
pub fn paste(args: &[&str]) -> Ran {
    without_progress(fewest_in(checkout(), &[&["paste"], args].concat()))
}

/// Whether Cargo has to build or to wait depends on the other tests.
pub fn without_progress(mut ran: Ran) -> Ran {
    let is_progress = |line: &str| {
        matches!(
            line.split_whitespace().next(),
            Some("Blocking" | "Compiling")
        )
    };
    let lines = ran.stderr.split_inclusive('\n');
    ran.stderr = lines.filter(|line| !is_progress(line)).collect();
    ran
}

/// Another checkout than the one that the helper was built in.
pub fn checkout() -> TempDir {
    let project = tempfile::tempdir().unwrap();
    copy_source(root(), project.path());
    // Not the real manifest, to which a user may have added a `[[bin]]` of any name.
    write(&project, "Cargo.toml", "[package]\nname = 'fewest'");
    project
}

/// Of a package that has the real crates.
pub fn manifest(name: &str) -> String {
    format!(
        "package = {{ name = '{name}', edition = '2021' }}\nprofile.release.opt-level = 0\n\
         [dependencies]\nfastrand = '2'\nitertools = '0.14'\n\
         proconio = {{ version = '0.5', features = ['derive'] }}\n"
    )
}

/// Those are at hand, so Cargo can stay offline.
pub fn pin_our_versions(project: &Path) {
    fs::copy(root().join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
}

/// Gives the folder of the programs. It lies in one called `cache`, which stays for later runs.
pub fn cargo_build(project: &Path, cache: &str) -> PathBuf {
    pin_our_versions(project);
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join(cache);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--offline"]);
    cargo.env("CARGO_TARGET_DIR", &target);
    cargo.env("CARGO_BUILD_BUILD_DIR", &target);
    let built = cargo.current_dir(project).output().unwrap();
    let errors = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success(), "{errors}");
    target.join("release")
}

pub fn edit(project: &TempDir, path: &str, change: impl FnOnce(String) -> String) {
    let text = fs::read_to_string(project.path().join(path)).unwrap();
    write(project, path, &change(text));
}

pub fn in_project(path: &str) -> String {
    root().join(path).display().to_string()
}

pub fn pasted(args: &[&str]) -> String {
    let ran = paste(args);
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
    paste(&[&[path.to_str().unwrap()], flags].concat())
}

/// Pastes in `folder`, with neither rustc nor Cargo to be found.
pub fn paste_without_tools(folder: &TempDir, solution: &str) -> Ran {
    let mut command = assert_cmd::Command::new(binary("fewest"));
    command.env("PATH", folder.path()).env_remove("RUSTC");
    finish(command.current_dir(folder).args(["paste", solution]))
}

/// For a test of the text alone, which need not compile. The warning on that is left out.
pub fn paste_without_rustc(source: &str) -> Ran {
    let (folder, path) = save(source);
    let mut ran = paste_without_tools(&folder, path.to_str().unwrap());
    let warning = "warning: no rustc found, so the paste is unchecked\n";
    ran.stderr = ran.stderr.replace(warning, "");
    ran
}

/// A pasted file, compiled alone.
pub struct Built {
    pub text: String,
    pub program: PathBuf,
    _folder: TempDir,
}

impl Built {
    pub fn new(text: String, compiler: &Compiler) -> Self {
        let (_folder, path) = save(&text);
        let program = compiler.compile(&path);
        Built {
            text,
            program,
            _folder,
        }
    }

    pub fn from_own(source: &str) -> Self {
        let ran = paste_own(source, &[]);
        assert_eq!(ran.status, Some(0), "{source}\n{}", ran.stderr);
        Built::new(ran.stdout, &Compiler::quick())
    }

    pub fn run(&self, input: impl AsRef<[u8]>) -> Ran {
        run(&self.program, &[], input)
    }
}
