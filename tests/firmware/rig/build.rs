//! Writes the table and the memory map, and leaves a copy of the table beside the images.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use lexicade::Dictionary;
use lexicade_files::TableBuilder;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut builder = TableBuilder::new();
    Dictionary::english()
        .words()
        .filter(|(word, _)| (3..=5).contains(&word.len()))
        .for_each(|(word, tier)| builder.add(word, tier));
    let table = builder.build(false)?.into_bytes();
    fs::write(out.join("words.lxt"), &table)?;
    fs::write(out.join("../../../words.lxt"), &table)?;

    fs::copy(format!("memory/{}.x", env::var("TARGET")?), out.join("memory.x"))?;
    println!("cargo::rustc-link-search={}", out.display());
    if env::var("CARGO_CFG_TARGET_ARCH")? == "riscv32" {
        println!("cargo::rustc-link-arg=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory");
    Ok(())
}
