//! Files that are written by way of a draft.

use std::fs;

use crate::support::{Home, LEXICADE, Run};

/// Has the system end the command once it has written `blocks` to a file.
#[track_caller]
fn kill_in_mid_write(home: &Home, blocks: u32, args: &str, typed: &str) {
    let script = format!("ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {args}");
    let shell = home.command("sh").args(["-c", &script, LEXICADE]).spawn().unwrap();
    assert_eq!(Run::of(shell, typed.as_bytes()).status, None);
}

fn listing(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_killed_build_or_export_leaves_the_folder_as_it_was() {
    for (blocks, args) in [(8, "table build -o out"), (0, "record export calendar -o out")] {
        let home = Home::new();
        kill_in_mid_write(&home, blocks, args, "");
        assert_eq!(listing(&home, ""), [""; 0]);
        home.write("out", "earlier");
        kill_in_mid_write(&home, blocks, args, "");
        assert_eq!(listing(&home, ""), ["out"]);
        assert_eq!(home.read("out"), b"earlier");
    }
}

#[test]
fn a_killed_game_leaves_no_draft_of_its_round() {
    let home = Home::new();
    kill_in_mid_write(&home, 0, "--scores s", "p 1");
    assert_eq!(listing(&home, "s.records"), ["lock"]);
}
