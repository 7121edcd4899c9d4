//! YAML and XML, and what all trees share.

use lexicade::Familiarity;

use super::{check, fixture, options};

#[test]
fn yaml_gives_its_words_and_not_their_mistakes() {
    let texts = [
        "- ant\n- no\n- owl\n",
        "---\nwords:\n  - ant\n  - no\n  - 'owl'\nmistakes:\n  - annt\n",
        "```yaml\n- word: ant\n- word: no\n- word: owl\n```\n",
        "easy: [ant, no]\nhard:\n  - owl\n",
        "ant: a bug\nno: not yes\nowl: a bird\n",
        "ant:\n  wrong: [annt]\nno:\n  wrong: [noh]\nowl:\n  wrong: [oul]\n",
        "- {word: ant, also: &same [bug]}\n- {word: no, also: *same}\n---\n- word: owl\n",
        "- title: One\n  words: [ant, no]\n- title: Two\n  words: [owl]\n",
    ];
    check("list.yaml", "-", &texts.map(|text| (text, "ant no owl")));
    check(
        "list.yml",
        "-",
        &[
            ("ant: [annt, aunt]\nowl: [oul]\n", "error: 1 (the keys) or \"ant\" or \"owl\""),
            ("words:\n  - ant\n - owl\n", "error: the YAML is broken on line 3"),
        ],
    );
    let pasted = std::fs::read_to_string(fixture("records.yaml")).unwrap();
    check("list", "-", &[(&pasted, "cat cot dog horse")]);
}

#[test]
fn xml_has_its_words_in_elements_or_attributes() {
    let texts = [
        "<words><word>ant</word><word>owl</word></words>",
        "<w>ant</w>\n<w>owl</w>\n",
        "<list lang='en'><w f='255'>ant</w><w f='7'>owl</w></list>",
        "<list><entry word='ant' kind='bug'/><entry word='owl' kind='bird'/></list>",
        "<d><e><term>ant</term><pos>noun</pos></e><e><term>owl</term><pos>noun</pos></e></d>",
        "<plist version='1.0'><array><string>ant</string><string>owl</string></array></plist>",
    ];
    check("list", "-", &texts.map(|text| (text, "ant owl")));
    check("list", "-", &[("<a><w>ant</w>\n<w>owl</a>", "error: the XML is broken on line 2")]);
}

#[test]
fn nesting_has_a_limit_that_is_named() {
    let nested = |open: &str, inside, close: &str, depth| {
        format!("{}{inside}{}", open.repeat(depth), close.repeat(depth))
    };
    for (name, start, open, inside, close) in [
        ("a.json", "", "[", "\"ant\"", "]"),
        ("a.py", "w = ", "[", "'ant'", "]"),
        ("a.yaml", "", "- ", "ant", ""),
        ("a.xml", "", "<item>", "ant", "</item>"),
    ] {
        let text = |depth| start.to_owned() + &nested(open, inside, close, depth);
        let limit = "error: more than 128 deep";
        check(name, "-", &[(&text(128), "ant"), (&text(130), limit), (&text(9000), limit)]);
    }
}

#[test]
fn lists_that_are_left_out_are_named() {
    let text = br#"{"words": ["ant"], "banned": ["owl"]}"#;
    let (_, report) = options("-").read_bytes(text).unwrap();
    assert_eq!(report.kept, 1);
    assert!(report.notes[0].contains("and not those under \"banned\""), "{report}");
}

#[test]
fn a_workbook_brings_its_notes_and_the_numbers_of_its_rows() {
    let (table, report) = options("-").read_path(fixture("workbook.xlsx")).unwrap();
    let notes = |word| table.dictionary().notes(word).unwrap();
    assert_eq!(notes("cat").clue, Some("a pet, \"tame\""));
    assert_eq!(notes("dog").familiarity, Some(Familiarity::Obscure));
    assert_eq!(report.skipped[0].first_line, 6);
    assert!(report.notes[0].starts_with("left out the sheet \"About\""), "{report}");
}
