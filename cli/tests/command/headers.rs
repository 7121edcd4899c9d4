//! Whatever a header is named, compilers take it beside `lexicade.h`.

use std::process::Command;

use lexicade_files::{ListOptions, c_name, c_source};

use crate::support::{Home, assert_holds, checkout};

const NAMES: &str = "words short long int default auto bool true typeof asm restrict linux unix \
    main NULL size_t uint8_t lexicade lexicade_words lexicade_table new class and template std \
    3-5 my.words _Bool __LINE__ слова */ a\nb \\ defined";

fn compiles(home: &Home, file: &str) {
    for (compiler, language, standard) in
        [("cc", "c", "c99"), ("cc", "c", "gnu2x"), ("c++", "c++", "gnu++20")]
    {
        let output = Command::new(compiler)
            .args(["-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror", "-x", language])
            .args([format!("-std={standard}"), format!("-I{}/include", checkout().display())])
            .arg(home.path(file))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn any_name_gives_a_header_that_compiles() {
    let (home, (table, _)) = (Home::new(), ListOptions::default().read_words(["cat"]).unwrap());
    let mut program = String::from("#include <lexicade.h>\n");
    for (number, name) in NAMES.split(' ').chain([""]).enumerate() {
        let prefix = c_name(name).to_uppercase();
        program += &c_source(table.dictionary(), name);
        program += &format!("char scratch_{number}[{prefix}_SCRATCH_LEAST + {prefix}_SIZE];\n");
        program += &format!(
            "#ifndef __cplusplus\nconst void *table_{number} = {};\n#endif\n",
            c_name(name)
        );
    }
    home.write("all.c", program + "int main(void) { return 0; }\n");
    compiles(&home, "all.c");
}

#[test]
fn the_command_says_what_it_named_the_array() {
    let home = Home::new();
    home.write("list.txt", "cat cot");
    assert_holds(&home.run("table build list.txt -o short.h").err, "array is named words_short\n");
    assert_holds(&home.run("table build list.txt -o a.h --name int").err, "is named words_int\n");
    assert!(!home.run("table build list.txt -o pets.h").err.contains("named"));
    let headers = "#include \"short.h\"\n#include \"a.h\"\n#include \"pets.h\"\n";
    home.write(
        "game.c",
        format!("{headers}int main(void) {{ return *words_short + *words_int + *pets; }}\n"),
    );
    compiles(&home, "game.c");
}
