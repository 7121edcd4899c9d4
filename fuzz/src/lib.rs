//! What holds for any bytes, wherever Lexicade takes them. The fuzzer and the property tests
//! run the same checks.

mod c_calls;
mod console;
mod days;
#[path = "../../files/tests/promises/list.rs"]
mod list;
#[cfg(test)]
mod properties;
mod samples;
mod save;
#[path = "../../files/tests/promises/score_file.rs"]
mod score_file;
mod screen;
mod table;

use std::fs;
use std::path::{Path, PathBuf};

/// One kind of input.
pub struct Target {
    name: &'static str,
    /// Panics if the bytes break a promise.
    pub check: fn(&[u8]),
    /// Good inputs to start from.
    seeds: fn() -> Vec<Vec<u8>>,
}

pub const LIST: Target = Target { name: "list", check: list::check, seeds: samples::lists };
pub const SCORE_FILE: Target =
    Target { name: "score_file", check: score_file::check, seeds: samples::score_files };
pub const TABLE: Target = Target { name: "table", check: table::check, seeds: table::seeds };
pub const SAVE: Target = Target { name: "save", check: save::check, seeds: save::seeds };
pub const CONSOLE: Target =
    Target { name: "console", check: console::check, seeds: console::seeds };
pub const DAYS: Target = Target { name: "days", check: days::check, seeds: days::seeds };
pub const C_CALLS: Target =
    Target { name: "c_calls", check: c_calls::check, seeds: c_calls::seeds };

impl Target {
    /// Writes the seeds to the folder that `cargo fuzz run` starts from.
    pub fn sow(&self) {
        let corpus = in_crate("corpus").join(self.name);
        fs::create_dir_all(&corpus).unwrap();
        for (number, seed) in (self.seeds)().iter().enumerate() {
            fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
        }
    }
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in a folder, by name.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The checksum of tables and saves.
fn checksum(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
