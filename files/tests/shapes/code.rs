//! Lists in source code, and in JSON that is nested, loose or a fragment.

use lexicade::Familiarity;

use super::{check, options};

fn all_give(words: &str, texts: &[&str]) {
    check("list", "-", &texts.iter().map(|&text| (text, words)).collect::<Vec<_>>());
}

#[test]
fn javascript_gives_the_strings_of_its_lists() {
    all_give(
        "ant bear owl",
        &[
            "const levels = [\n  ['ant', 'owl'], // 'cat'\n  [`bear`],\n];",
            "const sets: Record<string, string[]> = {\n easy: ['ant'], 'hard': ['bear', 'owl'] };",
            "const sets = { en: { easy: ['ant'] as const, hard: ['bear', 'owl'] } };",
            "'use strict';\nconst fs = require('fs');\nexports.all = new Set(['ant', 'bear', 'owl']);",
            "/**\nLicence\n*/\nexport default Object.freeze(['ant', /* 'cat' */ 'bear', 'owl'])",
            "const rules = { title: 'Zoo', turns: 6 };\nconst zoo = ['ant', 'bear', 'owl'];",
            "const odd = /['(]/;\nlet zoo = ['ant', 'bear', 'owl'].map(w => w.replace(/[\"}]/, 'x'));",
            "(function () { var zoo = ['ant', 'bear', 'owl']; show('done'); })();",
            "const all = {\n \"words\": [\"ant\"],\n \"spare\": [\"bear\", \"owl\"]\n};\nexport default all;",
            "const legs = { ant: 6, bear: 4, owl: 2 };",
            "const dice = { 11: 'ant', 12: 'bear', 13: 'owl' };",
            "const zoo = [{ word: 'ant', kind: 'bug' }, { word: 'bear' }, { word: 'owl' }];",
            "const zoo = [{ name: 'easy', words: ['ant'] }, { name: 'hard', words: ['bear', 'owl'] }];",
            "const zoo = 'ant,bear,owl'.split(',');",
            "export const zoo = `ant\nbear\nowl`;",
            "zoo.push('ant');\nzoo.push('bear');\nzoo.push('owl');\n",
        ],
    );
}

#[test]
fn python_and_c_give_the_strings_of_their_lists() {
    all_give(
        "ant bear owl",
        &[
            "\"\"\"Animals\n\nLicence\n\"\"\"\n__all__ = ['ZOO']\nZOO = ('ant', u'bear',  # 'cat'\n 'owl')\n",
            "SMALL: list[str] = ['ant']\nLARGE = frozenset({'bear', 'owl'})\nif __name__ == 'main':\n  go('now')\n",
            "ZOO = set(\"\"\"\nant bear\nowl\n\"\"\".split())\n",
            "ZOO = [('ant', 6), ('bear', 4), ('owl', None)]",
            "ZOO = [Pet(word='ant', kind='bug'), Pet(word='bear'), Pet(word='owl')]",
            "/*\n * Licence\n */\n#include \"zoo\"\nconst char *zoo[3] = {\"ant\", \"bear\",\n\"owl\", NULL};",
            "extern \"C\" {\nstruct pet zoo[] = {{1, \"ant\"}, {2, \"bear\"}, {3, \"owl\"}};\n}",
            "#define ZOO { \"ant\", \\\n \"bear\", \\\n \"owl\" }\n",
            "package zoo\nimport (\n\"fmt\"\n\"os\"\n)\nvar Zoo = map[int]string{\n1: \"ant\",\n2: \"bear\",\n3: \"owl\",\n}\n",
            "class Zoo {\n  List<String> all = Arrays.asList(\"ant\", \"bear\", \"owl\");\n}",
            "[('ant', True), ('bear', False), ('owl', None)]",
            "const ZOO: &[&'static str] = &[\"ant\", \"bear\", \"owl\"];",
        ],
    );
}

#[test]
fn loose_nested_and_partial_json_is_read() {
    all_give(
        "ant bear owl",
        &[
            r#"[{"word": "ant", "n": NaN}, {"word": "bear", "n": -Infinity,}, {"word": "owl"},]"#,
            r#""ant":"","bear":"","owl":"","#,
            r#""zoo": ["ant", "bear", "owl"],"#,
            "{\"word\": \"ant\"},\n{\"word\": \"bear\"},\n{\"word\": \"owl\"},\n",
            r#"{"version": 2, "words": {"ant": 6, "bear": 4, "owl": 2}}"#,
            r#"{"en": {"name": "English", "words": ["ant", "bear", "owl"]}}"#,
            r#"{"words": "ant bear owl"}"#,
            r#"[{"word": "ant", "like": ["bee"]}, {"word": "bear"}, {"word": "owl"}]"#,
            r#"{"ant": {"like": ["bee"]}, "bear": {"like": []}, "owl": {"like": ["hawk"]}}"#,
            "['ant', 'o'clock', 'bear', 'owl']",
        ],
    );
    all_give("word ward", &[r#"{"word": {"n": 1}, "ward": {"n": 2}}"#]);
}

#[test]
fn escapes_are_those_of_each_language() {
    all_give(
        "café",
        &[
            r#"["caf\u00e9"]"#,
            r"w = ['caf\xe9']",
            r"w = ['caf\u{e9}', 'it\'s']",
            r#"char *w[] = {"caf\xc3\xa9", "caf\303\251\n"};"#,
        ],
    );
    all_give("𐌰𐌱", &[r#"["\ud800\udf30\ud800\udf31"]"#]);
}

#[test]
fn text_that_only_resembles_code_is_text() {
    all_give(
        "ant owl",
        &[
            "\"ant\": a bug (small\n\"owl\": a bird\n",
            "ant = a bug (see \"bee\")\nowl = a bird\n",
            "ant = \"a bug\"\nowl = \"a bird\"\n",
            "ant = \"a bug\";\nowl = \"a bird\";\n",
            "ant\t[\"bee\"]\nowl\t[\"hawk\"]\n",
            "[ ] ant\n[ ] owl\n",
        ],
    );
}

#[test]
fn a_list_is_chosen_by_its_name_and_a_doubt_is_asked() {
    let code = "const a = {easy: ['ant'], hard: ['bear']};\nconst more = new Set(['owl', 'ox']);";
    check("list", "column=hard", &[(code, "bear")]);
    check("list", "column=more", &[(code, "owl ox")]);
    check("list", "column=none", &[(code, "error: there is no column")]);
    all_give(
        "error: choose with `column`",
        &[
            "w = [{en: 'cat', de: 'Katze'}, {en: 'dog', de: 'Hund'}]",
            r#"[["cat", "Katze"], ["dog", "Hund"]]"#,
        ],
    );
    all_give("error: broken on line 2", &["w = [\n['cat', 'dog'", "w = [\n'cat')\n]"]);
}

#[test]
fn records_in_code_bring_their_notes_and_lines() {
    let code = "ZOO = [\n {'word': 'ant', 'rank': 9, 'delicate': True},\n {'word': 'a b'},\n]";
    let (table, report) = options("-").read_bytes(code.as_bytes()).unwrap();
    let notes = table.dictionary().notes("ant").unwrap();
    assert_eq!((notes.familiarity, notes.is_delicate), (Some(Familiarity::Child), true));
    assert_eq!(report.skipped[0].first_line, 3);
}
