//! Makes the table of the built-in words of 3 to 5 letters, and works out its scratch memory.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use lexicade::{Dictionary, Scratch};
use lexicade_files::ListOptions;

fn main() -> Result<(), Box<dyn Error>> {
    let mut options = ListOptions::default();
    options.lengths = Some(3..=5);
    options.index = false;
    let (table, _) = options.read_dictionary(Dictionary::english())?;
    let words = table.dictionary();

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("words.lxt"), words.as_bytes())?;
    fs::write(out.join("scratch_size.rs"), words.scratch_size(Scratch::Least).to_string())?;
    fs::copy("memory.x", out.join("memory.x"))?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
    Ok(())
}
