//! The proconio stand-ins beyond a plain `input!`: other sources, and `#[fastout]`.

use proconio::source::{auto::AutoSource, line::LineSource, once::OnceSource, Source};
use proconio::{fastout, input, input_interactive, marker::Usize1, read_value};
use std::io::{BufRead, BufReader};

#[derive(Debug)]
struct Modulo<const M: u32>(#[allow(dead_code)] u32);

impl<const M: u32> std::str::FromStr for Modulo<M> {
    type Err = std::num::ParseIntError;
    fn from_str(token: &str) -> Result<Self, Self::Err> {
        token.parse().map(|x: u32| Modulo(x % M))
    }
}

fn pair<R: BufRead>(mut source: &mut LineSource<R>) -> (u8, u8) {
    input! { from &mut source, a: u8 }
    input! { from source, b: u8, }
    (a, b)
}

struct Report;

impl Report {
    #[proconio::fastout]
    fn print(&self, stop: bool) -> u8 {
        #![allow(unused_variables)]
        print!("method");
        if stop {
            println!();
            return 1;
        }
        for i in 0..2 {
            print!(" {i:02}");
        }
        println!(" {}", stop,);
        2
    }
}

/// It prints before `main`'s buffer is written, which shows that there is one.
fn unbuffered() {
    println!("first");
}

#[fastout]
fn main() -> Result<(), std::fmt::Error> {
    println!("buffered");
    unbuffered();
    println!("{}", proconio::is_stdin_empty());
    input_interactive! { from: u8, source: Usize1 }
    input! { stdin: Modulo<2>, many: [Modulo<3>; 2], both: (Modulo<4>, u8) }
    println!(
        "{from} {source} {stdin:?} {many:?} {both:?} {:?}",
        read_value!([u8])
    );
    while !proconio::is_stdin_empty() {
        println!("left over: {}", read_value!(String));
    }

    let mut lines = LineSource::new(BufReader::new("1\n\n2 3 4 ".as_bytes()));
    println!(
        "{:?} {} {:?}",
        pair(&mut lines),
        lines.is_empty(),
        pair(&mut lines)
    );
    println!("{} {:?}", lines.is_empty(), lines.next_token());
    let mut once = OnceSource::from("2 a b 7");
    input! { from &mut once, n: usize, mut words: [String; n] }
    words.reverse();
    println!("{words:?} {}", read_value!(from &mut once, u8));
    input! { from AutoSource::from("5 6"), single: (u8,), nothing: (), last: u8 }
    println!("{single:?} {nothing:?} {last}");
    let printed = Report.print(true) + Report.print(false);
    println!("{printed}");
    Ok(())
}
