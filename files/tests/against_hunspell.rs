//! The words of a Hunspell dictionary are those that `hunspell` accepts. `tests/run hunspell` runs this.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use lexicade::{Table, Word};
use lexicade_files::ListOptions;

/// Flags are `<0>` to `<11>`, and those after a slash are in braces.
const AFFIXES: &str = "\
FORBIDDENWORD <0>
NEEDAFFIX <1>
ONLYINCOMPOUND <2>
CIRCUMFIX <3>
IGNORE x
PFX <4> Y 3
PFX <4> 0 é [^é]
PFX <4> a bb ab
PFX <4> 0 ab/{1} b
PFX <5> N 1
PFX <5> 0 ba .
PFX <6> Y 1
PFX <6> 0 aé/{8} .
SFX <7> Y 5
SFX <7> 0 a [bé]
SFX <7> b éé/{8} [^a]b
SFX <7> 0 bx/{1 8} a
SFX <7> 0 é/{2} .
SFX <7> éb 0/{4} éb
SFX <8> Y 2
SFX <8> 0 b .
SFX <8> é aa a.é
SFX <9> N 2
SFX <9> 0 0 a
SFX <9> ab é .
PFX <10> Y 1
PFX <10> 0 éb/{3 1} .
SFX <11> Y 1
SFX <11> 0 éa/{3 10} .
";

const STEMS: &str = "\
ab/{4 7 9}
abb/{4 5 7}
baa/{1 7 9}
béb/{1 7}
éab/{4 9 11}
bb/{6}
aaé/{5 8}
aba/{0}
abbb/{4}
éabba/{0}
bab/{2 7}
bxé/{7 11}
bé/{4}
éé
";

/// Each `FLAG` line and encoding, with the way that it writes a flag and joins several.
type Notation = (&'static str, &'static str, fn(u32) -> String, &'static str);

const NOTATIONS: [Notation; 6] = [
    ("", "UTF-8", |flag| letter('A', flag).into(), ""),
    ("", "ISO8859-1", |flag| letter('À', flag).into(), ""),
    (
        "FLAG long",
        "UTF-8",
        |flag| [letter('A', flag / 3), letter('A', flag % 3)].iter().collect(),
        "",
    ),
    ("FLAG long", "ISO8859-1", |flag| ['Ø', letter('À', flag)].iter().collect(), ""),
    ("FLAG num", "UTF-8", |flag| (1 + flag * 111).to_string(), ","),
    ("FLAG UTF-8", "UTF-8", |flag| letter('Ж', flag).into(), ""),
];

fn letter(first: char, place: u32) -> char {
    char::from_u32(u32::from(first) + place).unwrap()
}

/// Writes the two files into `folder`, and gives the path of the stems.
fn write(folder: &Path, notation: Notation, has_aliases: bool, options: &str) -> PathBuf {
    let (line, encoding, flag, joiner) = notation;
    let mut aliases = Vec::new();
    let mut spell = |template: &str| {
        let text =
            (0..12).fold(template.to_owned(), |text, n| text.replace(&format!("<{n}>"), &flag(n)));
        let parts = text.split(['{', '}']).enumerate().map(|(place, part)| {
            if place % 2 == 0 {
                return part.to_owned();
            }
            let flags: Vec<_> =
                part.split(' ').map(|number| flag(number.parse().unwrap())).collect();
            aliases.push(format!("AF {}\n", flags.join(joiner)));
            if has_aliases { aliases.len().to_string() } else { flags.join(joiner) }
        });
        parts.collect::<String>()
    };
    let (affixes, stems) = (spell(AFFIXES), spell(STEMS));
    let aliases = if has_aliases {
        format!("AF {}\n{}", aliases.len(), aliases.concat())
    } else {
        String::new()
    };
    let affixes = format!("SET {encoding}\n{line}\n{options}\n{aliases}{affixes}");
    let encoding = encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap();
    fs::write(folder.join("made.aff"), encoding.encode(&affixes).0).unwrap();
    fs::write(folder.join("made.dic"), encoding.encode(&format!("14\n{stems}")).0).unwrap();
    folder.join("made.dic")
}

fn inflected(stems: &Path) -> Table<Vec<u8>> {
    let mut options = ListOptions::default();
    (options.inflect, options.index) = (true, false);
    options.read_path(stems).unwrap().0
}

fn accepted(stems: &Path, words: impl IntoIterator<Item = String>) -> BTreeSet<String> {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, words.into_iter().map(|word| word + "\n").collect::<String>()).unwrap();
    let mut hunspell = Command::new("hunspell");
    hunspell
        .env("LC_ALL", "C.UTF-8")
        .args(["-i", "UTF-8", "-G", "-d"])
        .arg(stems.with_extension(""));
    let output = hunspell.arg(input.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// Every string of up to eight of the made-up dictionary's letters.
fn every_string() -> Vec<String> {
    let longer = |words: &Vec<String>| {
        Some(
            words
                .iter()
                .flat_map(|word| ["a", "b", "é"].map(|end| format!("{word}{end}")))
                .collect(),
        )
    };
    std::iter::successors(Some(vec![String::new()]), longer).skip(1).take(8).flatten().collect()
}

fn agree_on_every_string(notation: Notation, has_aliases: bool, options: &str) {
    let folder = tempfile::tempdir().unwrap();
    let stems = write(folder.path(), notation, has_aliases, options);
    let (table, theirs) = (inflected(&stems), accepted(&stems, every_string()));
    let ours: BTreeSet<_> =
        every_string().into_iter().filter(|word| table.dictionary().contains(word)).collect();
    assert!(theirs.len() > 30, "{theirs:?}");
    let (added, lost): (Vec<_>, Vec<_>) =
        (ours.difference(&theirs).collect(), theirs.difference(&ours).collect());
    assert_eq!(
        (added, lost),
        (vec![], vec![]),
        "{} {} {has_aliases} {options}",
        notation.0,
        notation.1
    );
}

#[test]
fn in_every_notation_of_flags() {
    for notation in NOTATIONS {
        agree_on_every_string(notation, false, "");
        agree_on_every_string(notation, true, "");
    }
}

#[test]
fn where_a_whole_stem_may_be_stripped() {
    agree_on_every_string(NOTATIONS[0], false, "FULLSTRIP");
}

/// The words that it accepts in none of the ways "cds", "Cds", "CDs" and "CDS".
fn refused_in_any_case(stems: &Path, words: &[Word]) -> Vec<Word> {
    let known = accepted(stems, words.iter().map(Word::to_string));
    let cases = |word: &Word| {
        let capitals = word.upper().to_string();
        let case = |count| capitals.chars().take(count).chain(word.chars().skip(count)).collect();
        (1..=word.len()).map(case).collect::<Vec<String>>()
    };
    let rest = || words.iter().filter(|word| !known.contains(word.as_str()));
    let names = accepted(stems, rest().flat_map(cases));
    rest().filter(|word| !cases(word).iter().any(|case| names.contains(case))).copied().collect()
}

/// `HUNSPELL_DIC` names another dictionary, in which compounds will count as lost.
#[test]
fn on_debians_english() {
    let stems = std::env::var("HUNSPELL_DIC").unwrap_or("/usr/share/hunspell/en_US.dic".into());
    let table = inflected(stems.as_ref());
    let words = table.dictionary();
    assert!(words.len() > 90_000);
    let sample: Vec<_> =
        words.words().map(|(word, _)| word).step_by(words.len() / 20_000).collect();
    let added = refused_in_any_case(stems.as_ref(), &sample);
    let guesses = sample.iter().filter(|word| word.len() < 9).flat_map(|word| {
        let shorter = word.chars().take(word.len() - 1).collect();
        [format!("{word}s"), format!("{word}ed"), format!("{word}er"), format!("re{word}"), shorter]
    });
    let guesses = accepted(stems.as_ref(), guesses);
    let lost: Vec<_> = guesses.iter().filter(|word| !words.contains(word)).collect();
    let counts =
        format!("{} of {}, and {} of {}", added.len(), sample.len(), lost.len(), guesses.len());
    assert!(added.is_empty() && lost.is_empty(), "{counts}\nadded {added:?}\nlost {lost:?}");
}
