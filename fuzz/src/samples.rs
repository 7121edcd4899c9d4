//! Good inputs, small enough for thousands of runs a second.

use std::fs;
use std::sync::LazyLock;

use lexicade::{Entry, Familiarity, Name, Notes, Table};
use lexicade_files::{ListOptions, ScoreFile, TableBuilder, TierList};

use crate::{files_in, in_crate};

pub const PHRASES: &str = "The elf was small\nA taco, gone cold\n\nUn CAFÉ TÉlé\nЭто кот\n";

const ENGLISH: &str = "a i at it to cat cot cog dog dot hot hat hit bit bat bad bed red rod eel elf \
    was cold cord card ward warm word worm wore core mall small stall stale abcdefghij abcdefghik \
    act tac scat cats cast abcdefghi jihgfedcba";
const FRENCH: &str = "été ôté ôta ôte osé ose usé une uni ami âme café télé tête bête fête";
const RUSSIAN: &str = "кот кит кат рот рок сок сук лук люк ток том дом дым";

/// With and without an index, aliases, notes, letter rules and plain Latin letters. The last has no puzzle.
pub static TABLES: LazyLock<[Table<Vec<u8>>; 7]> = LazyLock::new(|| {
    [
        noted(&table(ENGLISH, |options| options.avoid = Some(tier_list("bad hit")))),
        table(ENGLISH, |options| {
            options.index = false;
            options.everyday = Some(tier_list("cat cot dog dot hat bat bed eel cold warm"));
        }),
        table(FRENCH, |options| options.fold_accents = true),
        noted(&table(RUSSIAN, |options| options.index = false)),
        table("kız kaz kar kır kir kil kıl bil bir", |_| {}),
        table("ים עם עד יד מי מה מים", |options| options.fold_accents = true),
        table("straße οδός", |_| {}),
    ]
});

/// The same in the compact encoding, and one with enough words to have masks and several shortcuts.
pub static COMPACT_TABLES: LazyLock<Vec<Table<Vec<u8>>>> = LazyLock::new(|| {
    let mut options = ListOptions::default();
    options.compact = true;
    let spelled =
        |n: u32| [n / 216, n / 36, n / 6, n].map(|place| char::from_u32('а' as u32 + place % 6));
    let many = (0..1296)
        .filter(|n| n * n % 23 == 2)
        .map(|n| String::from_iter(spelled(n).into_iter().flatten()));
    let many = noted(&options.read_words(many).unwrap().0);
    let tables = TABLES.iter().chain([&many]);
    tables.map(|table| options.read_dictionary(table.dictionary()).unwrap().0).collect()
});

fn table(words: &str, choose: impl FnOnce(&mut ListOptions)) -> Table<Vec<u8>> {
    let mut options = ListOptions::default();
    choose(&mut options);
    options.read_words(words.split(' ')).unwrap().0
}

/// The same words, with every value of every note among them.
fn noted(table: &Table<Vec<u8>>) -> Table<Vec<u8>> {
    use Familiarity::{Child, Common, Known, Obscure};

    let mut builder = TableBuilder::new();
    for (index, (word, tier)) in table.dictionary().words().enumerate() {
        let clue = format!("clue № {}", index % 8);
        let mut notes = Notes::default();
        notes.is_delicate = index % 11 == 5;
        notes.familiarity = Some([Child, Child, Common, Child, Known, Child, Obscure][index % 7]);
        notes.is_base_form = Some(index % 6 != 0);
        notes.clue = (index % 5 != 0).then_some(&clue);
        builder.add_with_notes(word, tier, notes);
    }
    builder.build(table.dictionary().has_index()).unwrap()
}

fn tier_list(words: &str) -> TierList {
    TierList::Words(words.split(' ').map(String::from).collect())
}

pub fn entry(name: &str, score: i32) -> Entry {
    Entry { name: Name::new(name).unwrap(), score }
}

pub fn lists() -> Vec<Vec<u8>> {
    files_in(&in_crate("../files/tests/lists")).iter().map(|path| fs::read(path).unwrap()).collect()
}

pub fn score_files() -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores");
    let after_adding = |entry| {
        ScoreFile::new(&path).append(entry).unwrap();
        fs::read(&path).unwrap()
    };
    [entry("JJ", 14), entry("Zoë \"Z\"", -3)].map(after_adding).into()
}
