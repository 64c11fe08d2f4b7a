//! A learner's mistakes, for the sample runner. The first line of the input picks one.

use std::collections::VecDeque;
use std::hint::black_box;
use std::io::{self, Write};
use std::{process, thread, time::Duration};

/// Keeps `memory` for long enough to be measured on a busy machine.
fn hold<T>(memory: T) {
    black_box(&memory);
    thread::sleep(Duration::from_millis(500));
}

fn depth(calls: u32) -> u32 {
    match calls {
        0 => 0,
        _ => 1 + black_box(depth(calls - 1)),
    }
}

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
        "unvisited" => {
            // The bound spares the computer if the runner fails to stop this.
            let mut queue = VecDeque::from([[0_u64; 64]]);
            while queue.len() < 500_000 {
                let state = queue.pop_front().unwrap();
                queue.extend([state, state]);
            }
            hold(queue);
        }
        "40-mb-then-none" => {
            hold(vec![1_u8; 40 << 20]);
            hold(());
            println!("5");
        }
        "right-then-40-mb" => {
            println!("5");
            hold(vec![1_u8; 40 << 20]);
        }
        "fill" => println!("{}", black_box(vec![5_u8; 20 << 20])[0]),
        "fill-then-fail" => process::exit(black_box(vec![3_u8; 20 << 20])[0].into()),
        "brief-40-mb" => {
            hold(());
            drop(black_box(vec![1_u8; 40 << 20]));
            println!("5");
        }
        "panic" => panic!("out of bounds"),
        "slow-to-read" => {
            hold(());
            io::copy(&mut io::stdin(), &mut io::sink()).unwrap();
            println!("5");
        }
        "kill-parent" => {
            let script = format!("kill -9 $(cut -d ' ' -f 4 /proc/{}/stat)", process::id());
            drop(process::Command::new("sh").args(["-c", &script]).status());
            println!("5");
        }
        "barely-touched" => {
            let with_large_stack = thread::Builder::new().stack_size(256 << 20);
            let search = with_large_stack.spawn(|| {
                let mut table = vec![0_u32; 250_000_001];
                table[250_000_000] = 5;
                println!("{}", table[250_000_000]);
                hold(table);
            });
            search.unwrap().join().unwrap();
        }
        "deep" => {
            let with_small_stack = thread::Builder::new().stack_size(1 << 20);
            let search = with_small_stack.spawn(|| println!("{}", depth(10_000_000)));
            search.unwrap().join().unwrap();
        }
        "panic-then-slow-backtrace" => {
            let _ = thread::spawn(|| panic!("out of bounds")).join();
            hold(vec![1_u8; 40 << 20]);
            process::exit(101);
        }
        "panic-then-runaway" => {
            let _ = thread::spawn(|| panic!("out of bounds")).join();
            let _table = black_box(vec![1_u8; 400 << 20]);
            thread::sleep(Duration::from_secs(600));
        }
        "panic-then-right" => {
            let _ = thread::spawn(|| panic!("out of bounds")).join();
            hold(vec![1_u8; 40 << 20]);
            println!("5");
        }
        "killed" => drop(
            process::Command::new("sh")
                .args(["-c", "kill -9 $PPID"])
                .status(),
        ),
        "abort" => process::abort(),
        "hang" => thread::sleep(Duration::from_secs(600)),
        _ => println!("5"),
    }
}
