//! Writes the tables and the memory map, and leaves copies of the tables beside the images.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use lexicade::Dictionary;
use lexicade_files::{ListOptions, OptionalNote};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let graded = [OptionalNote::Familiarity, OptionalNote::Base];
    for (name, notes) in
        [("words.lxt", &[][..]), ("graded.lxt", &graded), ("noted.lxt", OptionalNote::ALL)]
    {
        let mut options = ListOptions::default();
        (options.lengths, options.index, options.notes) = (Some(3..=5), false, Some(notes.into()));
        let table = options.read_dictionary(Dictionary::english())?.0.into_bytes();
        fs::write(out.join(name), &table)?;
        fs::write(out.join("../../..").join(name), &table)?;
    }
    let mut options = ListOptions::default();
    (options.lengths, options.compact, options.notes) = (Some(3..=5), true, Some(Vec::new()));
    let compact = options.read_dictionary(Dictionary::english())?.0.into_bytes();
    fs::write(out.join("compact.lxt"), &compact)?;
    fs::write(out.join("../../../compact.lxt"), &compact)?;

    fs::copy(format!("memory/{}.x", env::var("TARGET")?), out.join("memory.x"))?;
    println!("cargo::rustc-link-search={}", out.display());
    if env::var("CARGO_CFG_TARGET_ARCH")? == "riscv32" {
        println!("cargo::rustc-link-arg=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory");
    Ok(())
}
