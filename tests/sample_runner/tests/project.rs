//! A copy of the project to run `cargo samples` in, whose other solutions are half written.

use crate::common::cargo_in;
use crate::common::files::write;
use crate::common::our_files::copy_project;
use crate::common::root;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub const HALF_WRITTEN: &str = "fn main() { let answer: u8 = ";

/// Its input picks what it does. It lies where only a `[[bin]]` entry finds it.
pub const MAZE: &str = r#"
fn climb(depth: u32) -> u32 { if depth == 0 { 0 } else { 1 + climb(depth - 1) } }
fn main() {
    match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
        "climb\n" => print!("{}", climb(1_000_000)),
        "folder\n" => print!("{}", std::path::Path::new("Cargo.toml").exists()),
        "sleep\n" => std::thread::sleep(std::time::Duration::from_millis(300)),
        "hold\n" => {
            let _table = vec![1_u8; 100 << 20];
            std::thread::sleep(std::time::Duration::from_millis(500));
        }
        "free\n" => {
            let mut queue = fewest::bfs::Queue::new(9);
            queue.push(1, 1);
            queue.push(2, 0);
        }
        "slow in debug\n" => {
            eprintln!("at cell 7");
            while cfg!(debug_assertions) { std::thread::park() }
        }
        _ => print!("{}", 5 + u8::from(cfg!(feature = "gate"))),
    }
}"#;

pub struct Project {
    pub folder: TempDir,
    pub target: PathBuf,
}

impl Project {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy_project(root(), folder.path());
        let manifest = fs::read_to_string(folder.path().join("Cargo.toml")).unwrap();
        // An optional dependency is a feature too, and needs no second `[features]` beside a user's.
        let entries = "[[bin]]\nname = 'maze'\npath = 'boj/2178.rs'\n\
                       [dependencies.gate]\npath = 'gate'\noptional = true";
        write(&folder, "Cargo.toml", &format!("{manifest}\n{entries}"));
        write(&folder, "gate/Cargo.toml", "package = { name = 'gate' }");
        write(&folder, "gate/src/lib.rs", "");
        write(&folder, "boj/2178.rs", MAZE);
        for path in ["src/bin/maze2.rs", "src/bin/emoticon.rs", "src/main.rs"] {
            write(&folder, path, HALF_WRITTEN);
        }
        write(&folder, "samples/maze2/a.in", "");
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("one_problem");
        Project { folder, target }
    }

    /// Gives `maze` these samples and no others. Each is a name, an input and an answer.
    pub fn set_samples(&self, samples: &[[&str; 3]]) {
        let _ = fs::remove_dir_all(self.folder.path().join("samples/maze"));
        for [name, input, answer] in samples {
            write(&self.folder, &format!("samples/maze/{name}.in"), input);
            write(&self.folder, &format!("samples/maze/{name}.out"), answer);
        }
    }

    /// Gives `maze` a checker that rejects an `output` for which the expression `is_wrong` holds.
    pub fn set_checker(&self, is_wrong: &str) {
        let source = format!(
            "fn main() {{
                let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
                std::process::exit(({is_wrong}).into());
            }}"
        );
        write(&self.folder, "src/bin/maze_checker.rs", &source);
    }

    /// Runs `cargo` with a `line` of arguments, from a folder below the package's.
    #[track_caller]
    pub fn assert(&self, line: &str, status: i32, parts: &[&str]) -> String {
        self.assert_in("src/bin", line, status, parts)
    }

    #[track_caller]
    pub fn assert_in(&self, folder: &str, line: &str, status: i32, parts: &[&str]) -> String {
        let mut cargo = cargo_in(&self.folder.path().join(folder), &self.target);
        // Only the profile matters here, and optimising the dependencies takes long.
        cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        cargo.env("RUST_BACKTRACE", "1");
        let ran = cargo.args(shell_words::split(line).unwrap()).output();
        let ran = ran.unwrap();
        let printed = String::from_utf8_lossy(&[ran.stderr, ran.stdout].concat()).into_owned();
        let has_all = parts.iter().all(|part| printed.contains(part));
        assert!(
            ran.status.code() == Some(status) && has_all,
            "{status} and {parts:?} from `cargo {line}`: {}\n{printed}",
            ran.status
        );
        printed
    }
}
