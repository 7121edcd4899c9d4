//! A real pseudo-terminal, with an emulated screen at its far end.

use std::io::{Read, Write};
use std::num::NonZero;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pts, Pty};
use rustix::termios::tcgetattr;

use crate::support::{Home, LEXICADE};

const TIMEOUT: Duration = Duration::from_secs(60);
/// Written to the terminal after the command has left, to show that all of its output is in.
const LAST_WORDS: &str = "<exited>";

pub struct Session {
    pub child: Child,
    /// Everything that was written to the terminal.
    pub output: Vec<u8>,
    parser: vt100::Parser,
    blocks: Receiver<Vec<u8>>,
    pty: Pty,
    pts: Pts,
    first_mode: String,
    pub home: Home,
}

impl Session {
    pub fn game() -> Self {
        let mut session = Self::shell("exec \"$LEXICADE\"");
        session.await_row("Choose:");
        session
    }

    pub fn shell(script: &str) -> Self {
        let (home, (pty, pts)) = (Home::new(), pty_process::blocking::open().unwrap());
        let [rows, columns] = [40, 80].map(|size| NonZero::new(size).unwrap());
        pty.resize(pty_process::Size::new(rows.get(), columns.get())).unwrap();
        let first_mode = mode(&pts);
        let mut command = Command::new("/bin/sh").args(["-c", script]).current_dir(home.path(""));
        command = command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", home.path(""));
        command = command.env("TERM", "xterm").env("LEXICADE", LEXICADE);
        let child = command.spawn_borrowed(&pts).unwrap();
        let (blocks, parser) = (read_in_background(&pty), vt100::Parser::new(rows, columns, 0));
        Self { child, output: Vec::new(), parser, blocks, pty, pts, first_mode, home }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.pty.write_all(keys.as_ref()).unwrap();
    }

    /// Presses keys, and waits until the cursor's row has been drawn anew and reads `row`.
    #[track_caller]
    pub fn answer(&mut self, keys: impl AsRef<[u8]>, row: &str) {
        self.press(keys);
        self.await_row(row);
    }

    #[track_caller]
    pub fn await_row(&mut self, row: &str) {
        self.await_screen(|screen| {
            let current = screen.rows(0, 80).nth(screen.cursor_position().0.into()).unwrap();
            current.trim_end().ends_with(row)
        });
    }

    #[track_caller]
    pub fn await_screen(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) {
        loop {
            let Ok(block) = self.blocks.recv_timeout(TIMEOUT) else {
                panic!("the screen stayed as:\n{}", self.screen().contents());
            };
            self.parser.process(&block);
            self.output.extend(block);
            if is_ready(self.screen()) {
                return;
            }
        }
    }

    pub fn has_first_mode(&self) -> bool {
        mode(&self.pts) == self.first_mode
    }

    #[track_caller]
    pub fn await_another_mode(&self) {
        let started = Instant::now();
        while self.has_first_mode() {
            assert!(started.elapsed() < TIMEOUT, "the terminal keeps its mode");
            thread::sleep(Duration::from_millis(5));
        }
    }

    #[track_caller]
    pub fn await_end(&mut self) -> ExitStatus {
        let started = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            assert!(started.elapsed() < TIMEOUT, "it goes on at:\n{}", self.screen().contents());
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Waits for the command to leave with `status` and the terminal as it found it.
    #[track_caller]
    pub fn await_exit(&mut self, status: i32) {
        assert_eq!(self.await_end().code(), Some(status));
        assert!(self.has_first_mode());
        rustix::io::write(&self.pts, LAST_WORDS.as_bytes()).unwrap();
        self.await_row(LAST_WORDS);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn mode(pts: &Pts) -> String {
    format!("{:?}", tcgetattr(pts).unwrap())
}

fn read_in_background(pty: &Pty) -> Receiver<Vec<u8>> {
    let mut reader = std::fs::File::from(rustix::io::fcntl_dupfd_cloexec(pty, 0).unwrap());
    let (sender, blocks) = mpsc::channel();
    thread::spawn(move || {
        let mut block = [0; 4096];
        while let Ok(size @ 1..) = reader.read(&mut block) {
            sender.send(block[..size].to_vec()).ok();
        }
    });
    blocks
}
