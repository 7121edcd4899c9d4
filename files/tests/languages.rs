//! A list's language: how it is found, what it does to letters, and how a table keeps it.

use lexicade::layout::FRONT_SIZE;
use lexicade::{Dictionary, Error, Morph, RoundStatus, Table, Tier, Word};
use lexicade_files::{ListErrorKind, ListOptions, TableBuilder, TierList};

fn options(language: &str, fold_accents: bool) -> ListOptions {
    let mut options = ListOptions::default();
    options.language = Some(language.to_owned()).filter(|code| !code.is_empty());
    options.fold_accents = fold_accents;
    options
}

fn table(entries: &str, options: &ListOptions) -> Table<Vec<u8>> {
    options.read_words(entries.split(' ')).unwrap().0
}

fn listed(table: &Table<Vec<u8>>) -> String {
    let words: Vec<_> = table.dictionary().words().map(|(word, _)| word.to_string()).collect();
    words.join(" ")
}

#[test]
fn letters_that_leave_no_doubt_tell_the_language() {
    let cases = [
        ("ILIK İLİK KAŞ", Some("tr"), "kaş ilik ılık"),
        ("ΦΩΣ νους", Some("el"), "φως νους"),
        ("שלום מלכ", Some("he"), "מלך שלום"),
        ("می\u{200C}روم كار", Some("fa"), "کار میروم"),
        ("ILIK KAŞ", None, "kaş ilik"),
        ("كتاب بيت", None, "بيت كتاب"),
        ("año caña", None, "año caña"),
        ("ət qız", None, "ət qız"),
        ("Iran İzmir", None, "iran izmir"),
        ("Iğdır İzmir", Some("tr"), "izmir ığdır"),
        ("چاي مدرسة", None, "چاي مدرسة"),
        ("מֶלֶךְ", None, "מֶלֶךְ"),
    ];
    for (entries, language, words) in cases {
        let table = table(entries, &ListOptions::default());
        assert_eq!((table.dictionary().language(), &*listed(&table)), (language, words));
    }
}

#[test]
fn only_the_words_tell_it() {
    let sheet = "word,meaning\nINK,yazı sıvısı\nGIRL,kız çocuğu\n";
    let table = ListOptions::default().read_bytes(sheet.as_bytes()).unwrap().0;
    assert_eq!((table.dictionary().language(), &*listed(&table)), (None, "ink girl"));
}

#[test]
fn a_language_that_is_named_counts() {
    assert_eq!(listed(&table("KIR", &options("TR-tr", false))), "kır");
    assert!(!table("kir", &options("tr", false)).dictionary().contains("KIR"));
    assert_eq!(listed(&table("KIR kız", &options("und", false))), "kir kız");
    let refusal = options("turkish", false).read_words(["kız"]).unwrap_err();
    assert!(matches!(refusal.kind(), ListErrorKind::UnknownLanguage(name) if name == "turkish"));
}

#[test]
fn folding_keeps_what_the_language_counts_as_a_letter() {
    let cases = [
        ("es", "Año ano camión", "ano año camion", "CAMIÓN"),
        ("sv", "får far idé kö", "kö far får ide", "Idé"),
        ("de", "Tür Fuß Café", "cafe fuss tuer", "TÜR"),
        ("tr", "KÂĞIT şu", "şu kağıt", "KÂĞIT"),
        ("da", "æg én", "en æg", "ÆG"),
        ("fr", "œuf", "oeuf", "Œuf"),
        ("ro", "ţară", "țară", "ŢARĂ"),
    ];
    for (language, entries, words, typed) in cases {
        let table = table(entries, &options(language, true));
        assert_eq!(listed(&table), words);
        assert!(table.dictionary().contains(typed), "{typed}");
    }
    assert!(!table("far", &options("sv", true)).dictionary().contains("får"));
    assert!(!table("tuer", &options("de", false)).dictionary().contains("tür"));
}

#[test]
fn tier_lists_are_read_in_the_same_language() {
    let mut options = ListOptions::default();
    options.avoid = Some(TierList::Words(vec!["KIR".into()]));
    let table = table("kır kir", &options);
    let tiers = ["kır", "kir"].map(|word| table.dictionary().tier(word).unwrap());
    assert_eq!(tiers, [Tier::Avoided, Tier::Everyday]);
}

#[test]
fn a_table_that_is_cut_keeps_its_language() {
    let mut cut = ListOptions::default();
    (cut.compact, cut.max_bytes) = (true, Some(9999));
    for (language, word) in [("tr", "KIZ"), ("de", "Tür"), ("he", "ים"), ("el", "ΦΩΣ")] {
        let whole = table(word, &options(language, true));
        let table = cut.read_bytes(whole.dictionary().as_bytes()).unwrap().0;
        assert_eq!(
            (table.dictionary().language(), listed(&table)),
            (Some(language), listed(&whole))
        );
        assert!(table.dictionary().contains(word) && table.dictionary() == whole.dictionary());
    }
}

#[test]
fn only_tables_that_would_be_misread_have_a_later_version() {
    for (language, word, version) in
        [("tr", "kız", 257), ("he", "ים", 257), ("el", "φως", 1), ("de", "für", 1)]
    {
        let table = table(word, &options(language, true)).into_bytes();
        assert_eq!(table[8..12], u32::to_le_bytes(version), "{language}");
    }
}

#[test]
fn greek_words_keep_their_fingerprint_and_their_equals() {
    let (plain, greek) =
        (table("λόγος", &options("und", false)), table("λόγος", &options("el", false)));
    let word = greek.dictionary().get(0).unwrap().0;
    assert_eq!((word.as_str(), word), ("λόγος", Word::new("λόγος").unwrap()));
    let mut builder = TableBuilder::new();
    builder.add(word, Tier::Everyday);
    assert_eq!(builder.build(true).unwrap().into_bytes(), plain.dictionary().as_bytes());
    assert_eq!(plain.dictionary(), greek.dictionary());
}

#[test]
fn persian_words_keep_their_fingerprint_and_take_arabic_keys() {
    let [plain, persian] = ["und", ""].map(|code| table("کار یار", &options(code, false)));
    assert_eq!(plain.dictionary(), persian.dictionary());
    for typed in ["\u{643}ار", "\u{649}ار", "\u{64A}ار"] {
        assert!(persian.dictionary().contains(typed) && !plain.dictionary().contains(typed));
    }
}

#[test]
fn a_round_that_was_begun_with_no_language_goes_on_in_one() {
    for (entries, ladder) in
        [("νου νους φους φοις", ["νους", "φους", "φοις"]), ("יד ים עם", ["יד", "ים", "עם"])]
    {
        let (plain, own) =
            (table(entries, &options("und", false)), table(entries, &options("", false)));
        let mut game = Morph::new();
        game.begin_unchecked(plain.dictionary(), ladder[0], ladder[2]).unwrap();
        game.play(own.dictionary(), ladder[1]).unwrap();
        assert_eq!(game.play(own.dictionary(), ladder[2]), Ok(RoundStatus::Won));
        let mut save = [0; Morph::SAVE_SIZE];
        let size = game.save(&mut save).unwrap();
        assert_eq!(Morph::load(&save[..size]), Ok(game));
    }
}

#[test]
fn a_damaged_language_is_refused() {
    let damages = [
        ("tr", 0, b'X'),
        ("de", 4, 0x1B),
        ("de", 7, b'e'),
        ("de", 8, 8),
        ("de", 8, 1),
        ("de", 9, 1),
        ("de", 15, 1),
        ("de", 20, b'\n'),
    ];
    for (language, place, byte) in damages {
        let mut table = table("tür", &options(language, true)).into_bytes();
        table[FRONT_SIZE + place] = byte;
        let checksum = crc32fast::hash(&table[8..]);
        table[4..8].copy_from_slice(&checksum.to_le_bytes());
        assert_eq!(Dictionary::open(&table), Err(Error::BadTable), "byte {place}");
    }
}
