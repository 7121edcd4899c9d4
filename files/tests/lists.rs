//! Lists in every shape, encoding and language give the right words.

#[path = "shapes/code.rs"]
mod code;
#[path = "shapes/marks.rs"]
mod marks;
#[path = "shapes/misreading.rs"]
mod misreading;
#[path = "shapes/trees.rs"]
mod trees;
#[path = "shapes/typed.rs"]
mod typed;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use lexicade::Word;
use lexicade_files::{Column, ListOptions, SkipReason};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists").join(name)
}

fn options(option: &str) -> ListOptions {
    let mut options = ListOptions::default();
    match option.split_once('=').unwrap_or((option, "")) {
        ("-", _) => {}
        ("column", column) => options.column = Some(Column::from(column)),
        ("encoding", encoding) => options.encoding = Some(encoding.into()),
        ("fold-accents", _) => options.fold_accents = true,
        ("skip-capitalized", _) => options.skip_capitalized = true,
        _ => panic!("no option {option}"),
    }
    options
}

/// Says what is wrong, if the file doesn't give these words or this error.
fn fault(path: &Path, option: &str, expected: &str) -> Option<String> {
    let found = match (options(option).read_path(path), expected.strip_prefix("error: ")) {
        (Err(error), Some(part)) if error.to_string().contains(part) => return None,
        (Err(error), _) => error.to_string(),
        (Ok((table, report)), _) => {
            let words: BTreeSet<String> =
                table.dictionary().words().map(|(word, _)| word.to_string()).collect();
            if words == expected.split(' ').map(String::from).collect() {
                return None;
            }
            format!("{words:?}, {report}")
        }
    };
    let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    Some(format!("{text:?} with {option}\n  should give {expected}\n  but gave {found}\n"))
}

/// Each case is a text, with what it should give.
fn check(name: &str, option: &str, cases: &[(&str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let faults = cases.iter().filter_map(|(text, expected)| {
        fs::write(&path, text).unwrap();
        fault(&path, option, expected)
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn every_fixture_gives_its_result() {
    let cases =
        include_str!("lists.tsv").lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let faults: String =
        cases.filter_map(|case| fault(&fixture(case[0]), case[1], case[2])).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn a_plain_list_keeps_its_first_word() {
    check(
        "list.txt",
        "-",
        &[
            ("word\nward\nwood\nwool\n", "word ward wood wool"),
            ("words\nzebra\napple\nox\n", "words zebra apple ox"),
            ("word\n", "word"),
            ("word\ncat\ndog\n", "word cat dog"),
            ("name\ncat\ndog\n", "name cat dog"),
            ("count\ncat\nhorse\n", "count cat horse"),
            ("Aaron\nabacus\nabbey\n", "aaron abacus abbey"),
            (&format!("ATM\nTV\n{}", "cat\n".repeat(40)), "atm tv cat"),
            ("Cat\ndog\ncot\n", "cat dog cot"),
            ("cat\n\ndog\ncot\n", "cat dog cot"),
            ("Cat\n\ndog\n\ncot\n", "cat dog cot"),
            ("WORD\nWARD\nWOOD\n", "word ward wood"),
            ("cat\nice cream\nhot dog\ndon't\n", "cat"),
            ("2\n1080\ncat\nand/or\n", "cat"),
            ("true\nfalse\nnull\n", "true false null"),
        ],
    );
    check(
        "list.csv",
        "-",
        &[
            ("cat\ndog\nhorse\n", "cat dog horse"),
            ("Horse\nDog\nCot\n", "horse dog cot"),
            ("A\nAnt\nApe\n", "a ant ape"),
        ],
    );
}

#[test]
fn an_entry_that_looks_like_a_header_is_kept() {
    check(
        "list.txt",
        "-",
        &[
            ("word,120\nward,5\n", "word ward"),
            ("word 120\nward 5\n", "word ward"),
            ("The 120\nof 50\nand 9\nto 5\n", "the of and to"),
            ("word,noun\ncat,noun\nrun,verb\nsit,verb\n", "word cat run sit"),
            ("word\ta unit of language\nward\ta room for the sick\n", "word ward"),
            ("word a unit of language\nward a room for the sick\n", "word ward"),
            ("cat,n/a\ndog,5\ncot,7\n", "cat dog cot"),
            ("cat\ndog,a pet\ncot,a bed\nbat,a club\n", "cat dog cot bat"),
            ("word, ward, wood\n", "word ward wood"),
            ("word,ward,wood\ncold,cord,card\n", "word ward wood cold cord card"),
            ("cat,3\ntotal,3\n", "cat total"),
            ("cold,cord\n\nword,ward\nwarm,worm\n", "cold cord word ward warm worm"),
            ("#REF!,cat\n#2,dog\n3,cot\n# old, bat\n", "cat dog cot"),
            ("Type,Seen\ncat,yes\ndog,yes\ncot,yes\n", "cat dog cot"),
        ],
    );
}

#[test]
fn a_header_or_title_is_no_word() {
    let pets = [
        "Word\ncat\ndog\n",
        "WORDS\ncat\ndog\n",
        "word\n\ncat\ndog\n",
        "word\ncat\ncat\ncat\ncat\ndog\ndog\ndog\ndog\n",
        "\"Word\"\n\"cat\"\n\"dog\"\n",
        "Animals\n\ncat\ndog\n",
        "Animals:\ncat\ndog\n",
        "[Animals]\ncat\ndog\n",
        "Week 1\ncat\ndog\n",
        "My list\n\nWord\ncat\ndog\n",
        "My word list\ncat 3\ndog 4\n",
        "animal legs\ncat 4\ndog 4\n",
        "Week 1\n\ncat 3\ndog 4\n",
        "Spelling words\ncat dog\n",
        "Spelling words\ncat, dog\n",
        "Animals\n\ncat, dog\n",
        "Week 1: cat, dog\n",
        "Words to learn\ncat - a pet\ndog - a friend\n",
        "word definition\ncat a pet\ndog a friend\n",
        "animal,legs\ncat,4\ndog,4\n",
        "Animal,What it does\ncat,purrs a lot\ndog,barks a lot\n",
        "Animals\nword,count\ncat,4\ndog,4\n",
        "Animals,\ncat,4\ndog,4\n",
        "Animals\ncat 4\ndog 4\n",
        "Animals\ncat, dog\n",
        "Animals\ncat,4\ndog,4\n",
        ",word\n0,cat\n1,dog\n",
        "Word,2026,2027\ncat,4,5\ndog,4,5\n",
        "word,count\ncat,4\ndog,4\nTotal,8\n",
        "sep=;\nword;count\ncat;4\ndog;4\n",
        "Слово;Перевод\ncat;кот\ndog;пёс\n",
        "word,pos\ncat,noun\ndog,noun\n",
        "word,notes\ncat\ndog\n",
        "word,level,ok\ncat,easy,ok\ndog,easy,ok\n",
    ];
    check("list.txt", "-", &pets.map(|text| (text, "cat dog")));
    check(
        "list.csv",
        "-",
        &[
            ("Animal\ncat\nhorse\n", "cat horse"),
            ("word\nward\nwood\n", "ward wood"),
            ("word\nlist\ncat\n", "list cat"),
            ("word\n", "error: no usable word"),
            ("word,count\n", "error: no usable word"),
            ("word,level\n,easy\n,hard\n", "error: no usable word"),
        ],
    );
}

#[test]
fn rows_of_words_are_told_from_definitions() {
    check(
        "list.txt",
        "-",
        &[
            ("cat cot dot\ndog bog bat\n", "cat cot dot dog bog bat"),
            ("ant bear cat\ndog eagle fox\n", "ant bear cat dog eagle fox"),
            ("cat, horse, ox\nzebra, ant\n", "cat horse ox zebra ant"),
            ("Week 1: cat, horse\nWeek 2: ox, ant, bee\n", "cat horse ox ant bee"),
            ("cat a small feline\ndog the loyal friend\n", "cat dog"),
            ("hot air/////idle talk\nbookworm/////a reader\nant/////a bug\n", "bookworm ant"),
            ("cat#a small pet\ndog#a friend\n", "cat dog"),
            ("cat (noun) a pet\ndog (noun) a friend\n", "cat dog"),
            ("word=cat,f=9,x=a\nword=dog,f=8,x=a\nword=hen,f=7,x=a\n", "cat dog hen"),
            ("cat\t/kæt/\tn. chat\ndog\t/dɒɡ/\tn. chien\n", "cat dog"),
            ("cat=1\ndog=2\n", "cat dog"),
            ("cat\tsmall, furry; purrs\ndog\tloud, loyal; barks\n", "cat dog"),
            ("cat,a pet,noun\ndog,a friend,noun\n", "cat dog"),
            ("cat,feline\nice cream,dessert\ndog,canine\n", "error: choose with `column`"),
            ("cat,feline\ndog,canine\n", "error: choose with `column`"),
        ],
    );
}

#[test]
fn each_table_of_a_file_has_its_own_header() {
    let markdown = "Some pets.\n\n| Word | Kind |\n|--|--|\n| cat | noun |\n\nMore\n\n\
        | No | Pet | Home |\n|--|--|--|\n| 1 | dog | a kennel |\n| 2 | hen | a coop |\n";
    let repeated = "word,level\ncat,1\ndog,1\n\nBirds,\nword,level\nhen,2\n";
    check("list", "-", &[(markdown, "cat dog hen"), (repeated, "cat dog hen")]);
}

#[test]
fn a_stray_quote_swallows_nothing() {
    check(
        "list.csv",
        "-",
        &[
            ("cat,\"a pet\ndog,a friend\ncot,\"a bed\"\n", "cat dog cot"),
            ("nail,2\" long\ndog,a friend\n", "nail dog"),
            ("1, \"cat\", \"a, b\"\n2, \"dog\", \"c, d\"\n", "cat dog"),
        ],
    );
}

#[test]
fn json_comes_in_many_forms() {
    check(
        "list.json",
        "-",
        &[
            ("['cat', 'dog',]", "cat dog"),
            ("[\"word\", null, true, 7, \"cat\"]", "word cat"),
            ("[[\"cat\", 7], [\"dog\", 2]]", "cat dog"),
            ("{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n", "cat dog"),
            ("{\"3\": [\"cat\"], \"4\": [\"frog\"]}", "cat frog"),
            ("{\"cat\": \"a pet\", \"dog\": \"a friend\"}", "cat dog"),
            (
                "{\"pets\": [\"cat\"], \"food\": [\"pie\"]}",
                "error: 1 (the keys) or \"pets\" or \"food\"",
            ),
            (r#"[["word", "count"], ["cat", 7], ["dog", 2]]"#, "cat dog"),
            (
                r#"[{"id": 1, "data": {"word": "cat"}}, {"id": 2, "data": {"word": "dog"}}]"#,
                "cat dog",
            ),
            ("[]", "error: no usable word"),
            ("```json\n[\"cat\",\n\"dog\"]\n```\n", "cat dog"),
            ("// Pets\nconst words = [\"cat\", \"dog\"];\n", "cat dog"),
            ("// Pets\n[{\"word\": \"cat\",\n]", "error: the JSON is broken on line 3"),
            (&"[".repeat(100_000), "error: nested more than 128 deep"),
        ],
    );
    check("list.json", "column=food", &[("{\"pets\": [\"cat\"], \"food\": [\"pie\"]}", "pie")]);
}

#[test]
fn a_column_can_be_named_in_any_shape() {
    check(
        "list.txt",
        "column=Pet",
        &[
            ("pet\ncat\nice cream\nfrog\n", "cat frog"),
            ("owner pet\nann cat\nbob dog\n", "cat dog"),
            ("Our class\nowner;pet\nann;cat\nbob;dog\n", "cat dog"),
            ("cat\ndog\n", "error: there is no column \"Pet\""),
        ],
    );
    check(
        "list.txt",
        "column=2",
        &[("ann cat\nbob dog\n", "cat dog"), ("cat\ndog\n", "error: no column 2")],
    );
    check(
        "list.txt",
        "column=all",
        &[("ox horse cat\nant bee zebra\n", "ox horse cat ant bee zebra")],
    );
}

#[test]
fn what_copying_leaves_behind_is_dropped() {
    check(
        "list.txt",
        "-",
        &[("\u{FEFF}cat\n\u{FEFF}dog\u{A0}\nho\u{AD}rse\n\u{FB01}sh\n\x1A", "cat dog horse fish")],
    );
}

#[test]
fn wide_letters_are_letters() {
    check("list.txt", "-", &[("ｃａｔ\ndog\n", "cat dog")]);
}

#[test]
fn symbols_are_not_letters() {
    check("list.txt", "-", &[("été\nMᵐᵉ\nnº\nµm\nᴀᴍ\nⅧ\n", "été")]);
}

#[test]
fn a_word_is_checked_again_once_it_is_folded() {
    // The first was found by fuzzing: a capital whose small form is a phonetic symbol.
    check(
        "list.txt",
        "-",
        &[
            ("\u{2C63}afé\ncat\n", "cat"),
            ("ΜΑΪ\u{301}ΟΥ\n", "μαΐου"),
            ("\u{FB01}\u{301}n\n", "fín"),
        ],
    );
}

#[test]
fn an_encoding_is_never_guessed() {
    check(
        "list.txt",
        "-",
        &[("c\0a\0t\0\n\0d\0o\0g\0\n\0", "error: UTF-16 with no byte-order mark")],
    );
    check("list.txt", "encoding=klingon", &[("cat\n", "error: no encoding is called \"klingon\"")]);
}

#[test]
fn every_language_is_typed_and_shown_in_capitals() {
    for (file, typed, shown) in [
        ("german.txt", "STRAßE", "STRAßE"),
        ("spanish.txt", "AÑO", "AÑO"),
        ("french.txt", "Cœur", "CŒUR"),
        ("polish.txt", "Żółw", "ŻÓŁW"),
        ("russian.txt", "ЁЖ", "ЁЖ"),
        ("ukrainian.txt", "Ґанок", "ҐАНОК"),
        ("greek.txt", "φως", "ΦΩΣ"),
        ("greek.txt", "ΦΩΣ", "ΦΩΣ"),
    ] {
        let (table, _) = options("-").read_path(fixture(file)).unwrap();
        assert!(table.dictionary().contains(typed), "{typed}");
        assert_eq!(Word::new(typed).unwrap().upper().to_string().replace('ẞ', "ß"), shown);
    }
}

#[test]
fn folding_reaches_what_players_type() {
    let (table, _) =
        options("fold-accents").read_words(["ete", "los", "мои", "ёж", "λόγος", "한글"]).unwrap();
    for typed in ["ÉTÉ", "ètê", "ŁOŚ", "еж", "ЁЖ", "ΛΟΓΟΣ", "λόγος", "한글"] {
        assert!(table.dictionary().contains(typed), "{typed}");
    }
    assert!(!table.dictionary().contains("мой"));
    assert!(!options("-").read_words(["ete"]).unwrap().0.dictionary().contains("été"));
}

#[test]
fn the_report_counts_each_reason_with_its_first_line() {
    let text = "# words\rcat\r\n\nice cream\nextraordinary\nCAT\nx-ray\ndog\n\x1B[2J\n";
    let (_, report) = options("-").read_bytes(text.as_bytes()).unwrap();
    assert_eq!(
        report.to_string(),
        "kept 2 words (1 duplicate merged)\n\
         skipped 3 as not a single word, first on line 4: ice cream\n\
         skipped 1 as too long, first on line 5: extraordinary"
    );
    assert_eq!(report.skipped[1].reason, SkipReason::TooLong);
}

#[test]
fn lines_are_counted_in_every_shape() {
    for text in [
        "[\n\"cat\",\n\n\"a b\"]",
        "word,note\ncat,\"two\nlines\"\na b,c\n",
        "3\ncat/S\ndog\na b/S\n",
    ] {
        let (_, report) = options("-").read_bytes(text.as_bytes()).unwrap();
        assert_eq!(report.skipped[0].first_line, 4, "{text}");
    }
}

#[test]
fn the_report_tells_of_every_judgement() {
    for (file, note) in [
        ("stems.dic", "its stems only"),
        ("title.txt", "left out line 1 as a header or title: Our spelling words"),
        ("second-column.tsv", "took the words from column 2 (entry)"),
        ("definitions.txt", "took the first word of each line"),
        ("articles.txt", "left out the article"),
        ("utf16-be.txt", "read as UTF-16BE"),
    ] {
        let (_, report) = options("-").read_path(fixture(file)).unwrap();
        assert!(report.to_string().contains(note), "{report}");
    }
}

#[test]
fn a_word_with_any_apostrophe_is_skipped_and_counted_in_every_shape() {
    for apostrophe in "'’ʼ‘`´ʹʽ".chars() {
        for text in [
            "М'яч\nсім'я\nп'ять\nкіт\nкит\nліс\nсад\n",
            "м'яч, сім'я, п'ять, кіт, кит\n",
            "м'яч 12\nсім'я 9\nп'ять 7\nкіт 3\nкит 1\n",
            "м'яч;a ball\nсім'я;family\nп'ять;five\nкіт;cat\nкит;whale\nліс;a wood\n",
        ] {
            let text = text.replace('\'', &apostrophe.to_string());
            let (table, report) = options("-").read_bytes(text.as_bytes()).unwrap();
            assert!(table.dictionary().contains("кіт"), "{text}{report}");
            let [skipped] = &report.skipped[..] else { panic!("{text}{report}") };
            let counted = (skipped.reason, skipped.count, skipped.first_line);
            assert_eq!(counted, (SkipReason::NotOneWord, 3, 1), "{text}{report}");
        }
    }
    check(
        "list.csv",
        "-",
        &[("м'яч;ball\nсім’я;family\nкіт;cat\n", "error: choose with `column`")],
    );
}
