//! Words among columns, marks, figures and comments.

use super::{check, options};

#[test]
fn the_words_may_be_in_the_last_of_aligned_columns() {
    let texts = [
        "12:  9  -#  2&   ant\n 3:  1  1#  -&   sea lion\n 5:  5  -#  -&   bear\n 1:  1  -#  -&   owl\n",
        "A1  noun  ant\nB2  noun  bear\nA1  noun  owl\n",
        "n  12  ant\nn   7  bear\nv   3  owl\nn   1  sea lion\nn   1  owl\n",
    ];
    check("list.txt", "-", &texts.map(|text| (text, "ant bear owl")));
    check("list.txt", "-", &[("walk walks\nwalk walked\njump jumps\njump jumped\n", "walk jump")]);
}

#[test]
fn marks_and_figures_come_off_where_the_list_has_them() {
    check(
        "list.txt",
        "-",
        &[
            ("* Our list\nant*2,,1\nbear+\nowl ,4\nox\nyak 3\n", "ant bear owl ox yak"),
            ("ant\nbear%\n*owl\nmp3\netc.\nun-\nox\n", "ant bear owl ox"),
            ("ant12\nbear7\nowl\n", "ant bear owl"),
            ("word,n\nant*,1\nbear,2\nowl+,3\n", "ant bear owl"),
            ("**ant** - a bug\n**owl** - a bird\n", "ant owl"),
            ("item1,ant\nitem2,owl\n", "ant owl"),
            ("item1: ant\nitem2: owl\n", "ant owl"),
            ("été†\nîle\n", "été île"),
            ("ant\nbear\nmp3\nc++\nYahoo!\n", "ant bear"),
            ("ant 12\nmp3 7\nowl 3\n", "ant owl"),
        ],
    );
}

#[test]
fn any_dash_ends_a_word_in_a_list_of_dashed_definitions() {
    let text = "ant\u{A0}- a bug\nbear – a beast\nowl - a bird\nox - a beast\nyak - an ox\nox - a bull\nPart 2\n";
    check("list.txt", "-", &[(text, "ant bear owl ox yak")]);
}

#[test]
fn a_bar_starts_a_comment_unless_it_divides_a_table() {
    check(
        "list.txt",
        "-",
        &[
            (" | Animals\nant  | small\nbear | large\n", "ant bear"),
            ("ant | small\nbear\n    | birds\n| emu | flightless\nowl\nhen\n", "ant bear owl hen"),
            ("| ant | 6\n| bear | 4\n", "ant bear"),
            ("kind | word\nbug | ant\n | bear\n", "ant bear"),
        ],
    );
}

#[test]
fn a_cell_may_give_several_spellings() {
    check(
        "list.csv",
        "-",
        &[
            ("word,level\njail / gaol,1\nax/axe,2\nkm/h,2\nand/or,3\n", "jail gaol ax axe"),
            ("word,n\nTV/telly,1\ndoctor/Dr./Doc,2\nonto/on to,3\n", "tv telly doctor doc onto"),
            ("ant\ntire/tyre\nwalk/DSG\nowl\n", "ant tire tyre owl"),
            ("[\"tire/tyre\", \"owl\"]", "tire tyre owl"),
        ],
    );
    let (table, _) = options("-").read_bytes(b"word,tier\ntire/tyre,avoided\nowl,\n").unwrap();
    assert_eq!(table.dictionary().tier("tyre"), Some(lexicade::Tier::Avoided));
    assert_eq!(options("-").read_words(["tire/tyre", "owl"]).unwrap().1.kept, 1);
}
