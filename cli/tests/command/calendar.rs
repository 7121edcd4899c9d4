//! `calendar`.

use std::io::{BufRead, BufReader};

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
