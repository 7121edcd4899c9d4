//! `calendar`.

use std::io::{BufRead, BufReader};

use lexicade::{Calendar, Schedule};
use serde_json::json;

use crate::support::{Home, Run, assert_holds, run};

#[test]
fn a_day_has_dailys_fields_a_number_and_a_title() {
    assert_eq!(
        run("calendar --from 2026-11-30 --json --solution").json(),
        json!({
            "date": "2026-11-30", "number": 1, "title": "Two words, four sails", "start": "wind",
            "target": "mill", "par": 3, "difficulty": "easy", "solution": ["wind", "wild", "will", "mill"],
        })
    );
}

#[test]
fn a_range_runs_on_past_the_edited_days() {
    let range = "calendar --from 2028-11-26 --to 2028-11-27";
    assert_eq!(
        run(range).ok(),
        "2028-11-26 #728 \"A prize inside\": shell to pearl, par 8\n2028-11-27 #729: heed to warp, par 4\n"
    );
    let days = run(&format!("{range} --format json")).json_lines();
    assert_eq!(days[1].get("title"), Some(&json!(null)));
}

#[test]
fn a_range_ends_with_the_last_date_that_there_is() {
    assert_eq!(run("calendar --from 9999-12-30 --to 9999-12-31").ok().lines().count(), 2);
}

#[test]
fn by_default_it_is_today() {
    let home = Home::at_noon();
    assert_eq!(home.run("calendar --json").json()["date"], home.run("daily --json").json()["date"]);
}

#[test]
fn the_sheet_has_the_days_numbers_and_titles() {
    let sheet = run("calendar --from 2026-12-25 --to 2026-12-26 --format html").ok();
    assert_holds(&sheet, "<b>26.</b> 6 steps<small>2026-12-25<br>Top of the tree</small>");
    assert_holds(&sheet, "<b>27.</b>");
    assert_holds(&sheet, "<ol start=\"26\">\n<li>PINE → ");
}

#[test]
fn a_long_range_is_printed_as_it_goes_and_ends_with_its_reader() {
    let home = Home::new();
    let mut child = home.spawn("calendar --from 2026-11-30 --to 9999-12-31");
    let line = BufReader::new(child.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap();
    assert!(line.starts_with("2026-12-01 #2"), "{line}");
    let run = Run::of(child, b"");
    assert_eq!((run.status, &*run.err), (Some(0), ""));
}

const OWN: &str = "2027-03-01\tcat\tdog\t99\tCafé \"pets\"?\n2027-03-08\tcold\twarm\n\
    2028-03-08\tmanager\tmanages\n";
const OWN_DAYS: &str = "2027-03-01 #1 \"Café \"pets\"?\": cat to dog, par 3\n\
    2027-03-08 #2: cold to warm, par 4\n2028-03-08 #3: manager to manages, par 1\n";

fn exported(home: &Home, options: &str) -> String {
    home.run(&format!("calendar {options} --output -")).ok()
}

#[test]
fn the_built_in_calendar_is_its_source_packed() {
    let home = Home::new();
    home.write("source.txt", include_str!("../../../core/data/calendar.txt"));
    assert!(exported(&home, "--file source.txt") == Calendar::ENGLISH, "see docs/contributing.md");
    assert!(exported(&home, "") == Calendar::ENGLISH);
}

#[test]
fn an_exported_range_has_the_days_numbers_and_id_of_the_whole() {
    let (home, range) = (Home::new(), "--from 2039-07-01 --to 2040-01-01");
    let packed = exported(&home, range);
    assert!(packed.len() < 185 * 7 + 150, "{}", packed.len());
    assert_eq!(Calendar::new(&packed).schedule().id(), Ok(Schedule::ENGLISH_ID));
    home.write("part", &packed);
    let days = |file| home.run(&format!("calendar {file} {range}")).ok();
    assert_eq!(days("--file part"), days(""));
    home.run("calendar --file part --from 2040-01-02").fails(2, "ends on 2040-01-01");
}

#[test]
fn titles_can_be_left_out() {
    let (home, range) = (Home::new(), "--to 2028-11-29");
    let packed = exported(&home, &format!("{range} --no-titles"));
    assert!(packed.len() < 731 * 9 && exported(&home, range).len() > 731 * 16, "{}", packed.len());
    home.write("bare", &packed);
    let first = home.run("calendar --file bare --from 2026-11-30").ok();
    assert_eq!(first, "2026-11-30 #1: wind to mill, par 3\n");
}

#[test]
fn a_calendar_of_ones_own_is_the_same_packed() {
    let home = Home::new();
    home.write("own", OWN);
    let packed = exported(&home, "--file own");
    assert_eq!(Calendar::new(&packed).schedule().id(), Calendar::new(OWN).schedule().id());
    home.write("packed", &packed);
    for file in ["own", "packed"] {
        let days = |range| home.run(&format!("calendar --file {file} {range}"));
        assert_eq!(days("--from 2027-03-01 --to 2030-01-01").ok(), OWN_DAYS);
        days("--from 2027-03-02").fails(2, "2027-03-02 has no puzzle; the next is on 2027-03-08");
    }
}

#[test]
fn other_alphabets_are_packed_too() {
    let home = Home::new();
    home.write("list", "кот\nкит\nλογος\nλοφος\n");
    home.write("own", "2027-03-01\tКОТ\tкит\n2027-03-02\tλογος\tλοφος\n");
    home.run("calendar --words list --file own -o packed").ok();
    let days = |file| {
        home.run(&format!("calendar --words list --file {file} --from 2027-03-01 --to 2027-03-02"))
            .ok()
    };
    assert_holds(&days("packed"), "кот to кит, par 1");
    assert_eq!(days("packed"), days("own"));
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    let home = Home::new();
    home.write("own", OWN);
    home.run("calendar --file own -o own").fails(2, "would replace the calendar");
    for (text, cause) in [
        ("#\n2027-03-01\tcat\tdog\n3/2/2027\tcat\tcot", "own: line 3: write the date as"),
        ("#\n2027-03-01\tcat\tdgo", "own: line 2, 2027-03-01: That is not a valid word"),
        (&Calendar::ENGLISH.replace("sails", "snail"), "damaged"),
    ] {
        home.write("own", text);
        home.run("calendar --file own -o packed").fails(2, cause);
    }
}

#[test]
fn bad_requests_say_what_is_wrong() {
    let home = Home::new();
    home.write("list.txt", "wind mind mild mill");
    for (options, cause) in [
        ("--from 2026-11-29 --to 2026-12-01", "2026-11-29: the calendar begins on 2026-11-30"),
        ("--from 2027-01-02 --to 2027-01-01", "--to 2027-01-01 is before --from 2027-01-02"),
        ("--to 2026-11-30", "before today; give --from too"),
        ("--from 2027-02-30", "2027-02-30"),
        ("--from 2026-11-30 --words list.txt", "for the built-in words"),
    ] {
        assert_eq!(home.run(&format!("calendar {options}")).fails(2, cause), "");
    }
}
