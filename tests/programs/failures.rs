//! Input that proconio refuses must not be misread by its stand-in.

use proconio::marker::{Isize1, Usize1};

#[proconio::fastout]
fn main() {
    println!("printed even by a run that fails");
    proconio::input!(index: Usize1, offset: Isize1, small: u8);
    println!("{index} {offset} {small}");
}
