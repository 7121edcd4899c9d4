//! House words over another list.

use lexicade::{Dictionary, Familiarity, Table, Tier};
use lexicade_files::{ListError, ListErrorKind, ListOptions, Report, TierList};

const NOTED: &str = "word,tier,familiarity,delicate,clue\ncat,,child,,pet\ncot,,common,,bed\n\
    cog,rare,obscure,,tooth\ndog,,child,yes,hound\ndot,avoided,common,,spot\n";

fn edited(
    list: &str,
    edits: &str,
    mut options: ListOptions,
) -> Result<(Table<Vec<u8>>, Report), ListError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, edits).unwrap();
    options.edit = Some(TierList::File(file.path().into()));
    options.read_bytes(list.as_bytes())
}

fn facts<'a>(words: Dictionary<'a>, word: &str) -> (Tier, Familiarity, bool, Option<&'a str>) {
    let notes = words.notes(word).unwrap();
    (words.tier(word).unwrap(), notes.familiarity.unwrap(), notes.is_delicate, notes.clue)
}

#[test]
fn a_filled_cell_replaces_and_a_blank_one_keeps() {
    let edits = "Word,Tier,Grade,Delicate,Clue,Why\nSANTA\ncat,,,,\"Mouser, often\",ours\ncot,banned\n\
        cog,everyday\ndog,,known,no\ndot\n";
    let (table, report) = edited(NOTED, edits, ListOptions::default()).unwrap();
    let facts = |word| facts(table.dictionary(), word);
    assert_eq!(facts("santa"), (Tier::Everyday, Familiarity::Common, false, None));
    assert_eq!(facts("cat"), (Tier::Everyday, Familiarity::Child, false, Some("Mouser, often")));
    assert_eq!(facts("cog"), (Tier::Everyday, Familiarity::Common, false, Some("tooth")));
    assert_eq!(facts("dog"), (Tier::Everyday, Familiarity::Known, false, Some("hound")));
    assert_eq!([facts("cot").0, facts("dot").0], [Tier::Avoided; 2]);
    let report = report.to_string();
    assert!(report.contains("added 1, banned 1 and changed 3"), "{report}");
    assert!(report.contains("left as before (1): dot"), "{report}");
}

#[test]
fn one_grade_does_not_make_a_plain_list_obscure() {
    let (table, _) =
        edited("été\nôté\n", "word,grade\nôté,known\n", ListOptions::default()).unwrap();
    let grade = |word| facts(table.dictionary(), word).1;
    assert_eq!([grade("été"), grade("ôté")], [Familiarity::Common, Familiarity::Known]);
}

#[test]
fn house_words_follow_the_lists_letters_and_lengths() {
    let mut options = ListOptions::default();
    (options.fold_accents, options.lengths) = (true, Some(3..=4));
    let (table, _) = edited("été\nôté\n", "Noël\nréveillon\n", options).unwrap();
    let words = Vec::from_iter(table.dictionary().words().map(|(word, _)| word.to_string()));
    assert_eq!(words, ["ete", "ote", "noel"]);
    let mut options = ListOptions::default();
    options.language = Some("el".into());
    let (table, _) = edited("λογος\nλοφος\n", "word,tier\nΛΟΓΟΣ,banned\n", options).unwrap();
    assert_eq!(
        (table.dictionary().len(), table.dictionary().tier("λογος")),
        (2, Some(Tier::Avoided))
    );
}

#[test]
fn a_ban_or_a_clue_that_is_not_understood_is_refused() {
    for edits in [
        "santa\ncat,banned\n",
        "cat banned\n",
        "santa\n-cat\n",
        "word,tier\ncat,ban\nsanta,\n",
        "word,tier\ncot,banned\ncat,bnned\n",
        "word,action\ncat,remove\ncot,remove\n",
        "cat: my own mouser\ncot: a small bed\n",
        "santa,Ho ho ho\ncat,my own mouser\n",
        r#"{"cat": "my own mouser", "cot": "a small bed"}"#,
        &format!("word,clue\ncat,{}\n", "long ".repeat(20)),
    ] {
        let outcome = edited(NOTED, edits, ListOptions::default()).map(|(_, report)| report);
        assert!(
            outcome.as_ref().is_err_and(|it| matches!(it.kind(), ListErrorKind::BadEdit(_))),
            "{edits}: {outcome:?}"
        );
    }
}

#[test]
fn a_ban_takes_the_words_own_forms_and_a_mistyped_one_is_named() {
    let list =
        "car cars care cared caring stab stabs stabbed bully bullies bullying hate hated new news";
    let edits = "word,tier\ncar,banned\nstab,banned\nstabs,rare\nbully,banned\nhate,banned\nnew,banned\nhaet,banned\n";
    let (table, report) = edited(&list.replace(' ', "\n"), edits, ListOptions::default()).unwrap();
    let playable = Vec::from_iter(list.split(' ').filter(|it| table.dictionary().is_playable(it)));
    assert_eq!(playable, ["care", "cared", "caring", "stabs", "news"]);
    assert!(report.to_string().contains("banned, though not in the list (1): haet"), "{report}");
}
