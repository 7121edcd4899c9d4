//! Tables are written whole, and as C.

use std::fs;

use lexicade::Scratch;
use lexicade_files::{ListOptions, c_source, write_whole};

#[test]
fn a_file_is_replaced_and_never_rewritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, twin) = (folder.path().join("words.lxt"), folder.path().join("twin"));
    write_whole(&path, b"old").unwrap();
    fs::hard_link(&path, &twin).unwrap();
    write_whole(&path, b"new").unwrap();
    assert_eq!((fs::read(path).unwrap(), fs::read(twin).unwrap()), (b"new".into(), b"old".into()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let error = write_whole(folder.path().join("missing/words.lxt"), b"new").unwrap_err();
    assert_eq!(error.kind(), std::io::ErrorKind::NotFound);
    assert!(write_whole(folder.path().join("x".repeat(300)), b"new").is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_as_with_a_plain_write() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [plain, path, link] = ["plain", "words.lxt", "link"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, b"").unwrap();
    write_whole(&path, b"old").unwrap();
    assert_eq!(mode(&path), mode(&plain));

    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    write_whole(&link, b"new").unwrap();
    assert_eq!((fs::read(&path).unwrap(), mode(&path)), (b"new".into(), 0o640));
}

#[test]
fn c_source_holds_the_table_under_a_valid_name() {
    let (table, _) = ListOptions::default().read_words(["cat", "cot"]).unwrap();
    let source = c_source(table.dictionary(), "3-5 */");
    let (_, array) = source
        .split_once("static const unsigned char words_3_5___[WORDS_3_5____SIZE] = {")
        .unwrap();
    let bytes: Vec<u8> = array.split(',').map_while(|byte| byte.trim().parse().ok()).collect();
    assert_eq!(bytes, table.dictionary().as_bytes());
    assert!(source.contains(&format!("#define WORDS_3_5____SIZE {}\n", bytes.len())));
    let fast = table.dictionary().scratch_size(Scratch::Fast);
    assert!(source.contains(&format!("#define WORDS_3_5____SCRATCH_FAST {fast}\n")));
}
