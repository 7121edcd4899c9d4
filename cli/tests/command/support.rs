use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::UNIX_EPOCH;

use serde_json::Value;
use tempfile::TempDir;

pub const LEXICADE: &str = env!("CARGO_BIN_EXE_lexicade");
/// Wins a round with 17 points, and stops at the prompt for a name.
pub const WINNING_ROUND: &str = "t\ncat\ndog\ncot\ncog\ndog\nn\n";

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// An empty folder that is the working folder and the home of every command run in it.
pub struct Home {
    folder: TempDir,
    zone: Option<String>,
}

impl Home {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), zone: None }
    }

    /// In a time zone where midnight is too far off to fall within a test.
    pub fn at_noon() -> Self {
        let hour = UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
        Self { zone: Some(format!("NOON{}", hour as i64 - 12)), ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path());
        command.envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.folder.path())));
        command.envs(self.zone.iter().map(|zone| ("TZ", zone)));
        command.env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn spawn(&self, args: &str) -> Child {
        self.command(LEXICADE).args(args.split_whitespace()).spawn().unwrap()
    }

    pub fn run(&self, args: &str) -> Run {
        self.feed(args, "")
    }

    pub fn run_with(&self, args: &[&str]) -> Run {
        Run::of(self.command(LEXICADE).args(args).spawn().unwrap(), b"")
    }

    pub fn feed(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(self.spawn(args), input.as_ref())
    }
}

pub fn run(args: &str) -> Run {
    Home::new().run(args)
}

pub fn play(script: impl AsRef<[u8]>) -> Run {
    Home::new().feed("--seed 1", script)
}

/// A file that `--scores s` keeps for the built-in words.
pub fn stored(kind: &str, extension: &str) -> String {
    format!("s.records/{kind}-{:016x}.{extension}", lexicade::Schedule::ENGLISH_ID)
}

/// Types into a running game, and reads until it has written `wanted`.
#[track_caller]
pub fn await_output(game: &mut Child, typed: &str, wanted: &str) {
    game.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
    let (mut seen, mut byte) = (Vec::new(), [0]);
    while !seen.ends_with(wanted.as_bytes()) {
        game.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(mut child: Child, input: &[u8]) -> Self {
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            // The command may leave before it has read everything.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self:#?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn json_lines(self) -> Vec<Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Returns standard output.
    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) -> String {
        assert_eq!(self.status, Some(status), "{self:#?}");
        assert_holds(&self.err, cause);
        self.out
    }
}

#[track_caller]
pub fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// The most bytes that a running process has held.
#[cfg(target_os = "linux")]
pub fn peak_memory(child: &Child) -> usize {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let kibibytes = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    kibibytes.parse::<usize>().unwrap() << 10
}
