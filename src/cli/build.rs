//! The helper embeds these folders, and Cargo alone would not notice a new file in them.

fn main() {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed=samples");
}
