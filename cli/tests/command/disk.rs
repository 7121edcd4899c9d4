//! Files that are written when a kill comes, or on a file system that lacks something.

use crate::support::{Home, LEXICADE, Run};

fn run_after(home: &Home, setup: &str, args: &str, typed: &str) -> Run {
    let script = format!("{setup}; exec \"$0\" {args}");
    Run::of(home.command("sh").args(["-c", &script, LEXICADE]).spawn().unwrap(), typed.as_bytes())
}

/// Makes the file `out`, of a kind that an export may replace.
fn export_riddles(home: &Home) -> Vec<u8> {
    home.run("record export riddles -o out").ok();
    home.read("out")
}

#[test]
fn a_killed_build_or_export_leaves_the_earlier_file() {
    for (blocks, args) in [(8, "table build -o out"), (0, "record export calendar -o out")] {
        // The system ends the command once it has written this much to a file.
        let (home, limit) = (Home::new(), format!("ulimit -c 0; ulimit -f {blocks}"));
        assert_eq!(run_after(&home, &limit, args, "").status, None);
        assert!(!home.path("out").exists());
        let earlier = export_riddles(&home);
        assert_eq!(run_after(&home, &limit, args, "").status, None);
        assert_eq!(home.read("out"), earlier);
    }
}

/// Builds a library in which these calls fail with `errno`, and gives the line that preloads it.
#[cfg(target_os = "linux")]
fn failing(home: &Home, calls: &[&str], errno: &str) -> String {
    let define = |call| format!("int {call}(void) {{ errno = {errno}; return -1; }}\n");
    home.write(
        "fail.c",
        "#include <errno.h>\n".to_owned() + &String::from_iter(calls.iter().map(define)),
    );
    let arguments = ["-shared", "-fPIC", "fail.c", "-o", "fail.so"];
    assert!(
        std::process::Command::new("cc")
            .args(arguments)
            .current_dir(home.path(""))
            .status()
            .unwrap()
            .success()
    );
    "export LD_PRELOAD=./fail.so".into()
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_system_that_cannot_sync_or_lock_stops_no_save() {
    let syncs = &["fsync", "fdatasync"][..];
    for (calls, errno) in
        [(syncs, "ENOTSUP"), (syncs, "EINVAL"), (&["flock"], "ENOTSUP"), (&["flock"], "ENOLCK")]
    {
        let home = Home::new();
        let setup = failing(&home, calls, errno);
        home.write("list", "cat cot");
        run_after(&home, &setup, "table build list -o table", "").ok();
        assert_eq!(home.run("solve cat cot --words table").ok(), "cat cot\n");
        for typed in ["t\ncat\ncot\ncot\nn\nJJ\n", "p 1\n/hint\n"] {
            let game = run_after(&home, &setup, "--scores s", typed);
            assert_eq!((game.status, &*game.err), (Some(0), ""));
        }
        assert!(home.run("scores --scores s").ok().contains("JJ"));
        assert!(run_after(&home, &setup, "--scores s", "").ok().contains("Resume"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sync_that_fails_is_reported_and_leaves_the_folder_as_it_was() {
    let home = Home::new();
    let setup = failing(&home, &["fsync", "fdatasync"], "EIO");
    let earlier = export_riddles(&home);
    let files = || std::fs::read_dir(home.path("")).unwrap().count();
    let before = files();
    run_after(&home, &setup, "record export calendar -o out", "").fails(2, "Input/output error");
    assert_eq!((home.read("out"), files()), (earlier, before));
}
