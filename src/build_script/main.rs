//! The build script: what the helper, the tests and the linker can learn only while building.

mod embed;
mod stack;

use std::env;

fn main() {
    // The helper and the tests have the checkout's paths compiled in. Watching a file by its full
    // path makes Cargo build them again once the checkout is moved or copied.
    let checkout: String = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    println!("cargo::rerun-if-changed={checkout}/src/build_script/main.rs");
    // The tests need these to tell what was built and how, and only a build script sees them.
    let profile: String = env::var("PROFILE").expect("Cargo sets it");
    println!("cargo::rustc-env=BUILD_PROFILE={profile}");
    let features: String = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    println!("cargo::rustc-env=ENABLED_FEATURES={features}");
    println!("cargo::rustc-env=STACK_MIB={}", stack::STACK_MIB);
    // No judge sets this, so a paste goes without the checks of `fewest::io`.
    println!("cargo::rustc-check-cfg=cfg(checks_io)");
    println!("cargo::rustc-cfg=checks_io");
    let [os, toolchain, pointer_width]: [String; 3] = ["OS", "ENV", "POINTER_WIDTH"]
        .map(|key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default());
    if let Some(argument) = stack::link_argument(&os, &toolchain, &pointer_width) {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    embed::embed_files();
}
