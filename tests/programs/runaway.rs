//! A learner's mistakes, for the sample runner. The first line of the input picks one.

use std::io::{self, Write};
use std::{process, thread, time::Duration};

fn main() {
    let mut kind = String::new();
    io::stdin().read_line(&mut kind).unwrap();
    match kind.trim() {
        "endless-route" => {
            let (from, mut x) = ([0, 1, 1, 2], 3);
            while x != 0 {
                println!("{x}");
                x = from[x];
            }
        }
        "endless-line" => loop {
            let _ = io::stdout().write_all(&[b'7'; 4096]);
        },
        "endless-stderr" => loop {
            eprintln!("{}", "7".repeat(4096));
        },
        "spaces" => println!("5{}", " ".repeat(2_000_000)),
        "long-answer" => print!("{}", "1234567 \r\n".repeat(2_000_000)),
        "noisy" => {
            for i in 0..20000 {
                dbg!(i);
            }
            println!("6");
        }
        "noisy-panic" => {
            eprint!("{}", "noise ".repeat(100_000));
            panic!("\u{1b}[2J{} at last", "why ".repeat(1000));
        }
        "no-memory" => println!("{}", vec![1_u8; isize::MAX as usize].len()),
        "abort" => process::abort(),
        "hang" => thread::sleep(Duration::from_secs(600)),
        _ => println!("5"),
    }
}
