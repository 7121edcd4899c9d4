//! `lexicade site`, on a stand-in for the page. The page's own tests play what it makes.

use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const PAGE: [(&str, &str); 8] = [
    ("index.html", "<title>Lexicade</title><h1>Lexicade</h1>"),
    ("lexicade.wasm", "engine"),
    ("worker.js", "worker"),
    ("site.json", "{}"),
    ("icon.svg", "icon"),
    ("calendar.txt", "built in"),
    ("months/2026-12.txt", "month"),
    ("../outside.txt", "not of the page"),
];

/// A folder with the page's download in it.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        let mut zip = ZipWriter::new(File::create(desk.0.path().join("page.zip")).unwrap());
        for (name, text) in PAGE {
            zip.start_file(format!("lexicade-page/{name}"), SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        desk.write("days", "2027-03-01\tcat\tdog\n");
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    fn settings(&self) -> Value {
        self.read("club/site.json").unwrap().parse().unwrap()
    }

    /// Gives what it wrote to standard error.
    #[track_caller]
    fn run(&self, args: &str, status: i32) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lexicade"));
        let output =
            command.current_dir(&self.0).arg("site").args(args.split(' ')).output().unwrap();
        let remarks = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{remarks}");
        remarks
    }
}

#[test]
fn a_site_is_made_from_the_zip_with_its_name_as_text() {
    let desk = Desk::new();
    desk.run("page.zip -o club --name <b>& --accent 0a6b3d --calendar days --riddles none", 0);
    let settings =
        json!({"name": "<b>&", "accent": "#0a6b3d", "calendar": "calendar.txt", "riddles": false});
    assert_eq!(desk.settings(), settings);
    let html = "<title>&lt;b>&amp;</title><h1>&lt;b>&amp;</h1>";
    assert_eq!(desk.read("club/index.html").unwrap(), html);
    assert_eq!(desk.read("club/calendar.txt"), desk.read("days"));
    assert_eq!(desk.read("club/months/2026-12.txt").unwrap(), "month");
    assert_eq!(desk.read("outside.txt"), None);
}

#[test]
fn a_second_run_renews_the_page_and_loses_nothing() {
    let (desk, edited) = (Desk::new(), "2027-03-01\tcold\twarm\n");
    desk.run("page.zip -o club --name Club --calendar days", 0);
    let own = [("club/calendar.txt", edited), ("club/icon.svg", "ours"), ("club/CNAME", "ours")];
    own.iter().chain(&[("club/worker.js", "old")]).for_each(|(name, text)| desk.write(name, text));
    desk.run("page.zip -o club --background #fee", 0);
    let settings = json!({"name": "Club", "background": "#fee", "calendar": "calendar.txt"});
    assert_eq!(desk.settings(), settings);
    own.iter().for_each(|&(name, text)| assert_eq!(desk.read(name).unwrap(), text));
    assert_eq!(desk.read("club/worker.js").unwrap(), "worker");
    assert!(desk.run("page.zip -o club --calendar days", 0).contains("calendar.txt.old"));
    assert_eq!(desk.read("club/calendar.txt.old").unwrap(), edited);
}

#[test]
fn bad_input_is_named_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("bad", "2027-03-01\tcat\tdog\n2027-03-02\tcat\tzzq\n");
    for (args, cause) in [
        ("page.zip -o .", "is not a site"),
        ("days -o club", "not the page's download"),
        (". -o club", "not the page's download"),
        ("page.zip -o club --accent green", "\"accent\" must be a colour"),
        ("page.zip -o club --calendar bad", "the calendar: line 2, 2027-03-02"),
    ] {
        assert!(desk.run(args, 2).contains(cause), "{args}");
        assert_eq!([desk.read("site.json"), desk.read("club/site.json")], [None, None]);
    }
}

#[test]
fn what_a_site_keeps_is_checked_again() {
    let desk = Desk::new();
    desk.run("page.zip -o club --calendar days", 0);
    desk.write("words", "été\nôté\nôta\n");
    assert!(desk.run("page.zip -o club --words words", 2).contains("the calendar: line 1"));
    assert!(desk.run("page.zip -o club --words words --calendar none", 0).contains("too few"));
    desk.write("club/site.json", "{\"name\": \"Club\",}");
    assert!(desk.run("page.zip -o club", 2).contains("line 1 column 17"));
}

#[test]
fn house_words_bring_the_built_in_days_and_other_words_drop_them() {
    let desk = Desk::new();
    desk.write("words", "santa\n");
    desk.run("page.zip -o club --edit words --calendar none", 0);
    assert_eq!(desk.settings()["riddles"], "house-riddles.txt");
    assert!(desk.read("club/house-riddles.txt").unwrap().contains("\tnest\t"));
    desk.run("page.zip -o club --words words", 0);
    assert_eq!(
        desk.settings(),
        json!({"name": "Lexicade", "calendar": false, "table": "words.lxt"})
    );
}

#[test]
fn the_pinned_settings_are_kept_whole() {
    let (desk, pinned) = (Desk::new(), include_str!("../../tests/pinned/site-1.json"));
    desk.write("words", "cat\ncot\ndot\ndog\n");
    desk.run("page.zip -o club --words words --calendar days", 0);
    desk.write("club/site.json", pinned);
    desk.run("page.zip -o club", 0);
    assert_eq!(desk.settings(), pinned.parse::<Value>().unwrap());
}
