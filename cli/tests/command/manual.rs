//! Runs the `console` blocks of the README and the docs, each page in an empty folder.
//!
//! - A line that starts with `$ lexicade`, `$ printf` or `$ echo` goes to `sh`. What it writes to
//!   either stream must be what is shown below it, where a line `…` stands for any lines.
//! - A game is given the answers that are shown after its prompts.
//! - `$ cat FILE` makes the file from the lines below it, unless it exists.
//! - The folder `page` stands in for the page's download.
//! - Other commands are left to the suites that have their tools.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::support::{Home, LEXICADE, Run, checkout};

struct Example<'a> {
    command: &'a str,
    shown: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example<'_>> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let block = block.split("```").next().unwrap();
        for line in block.lines().skip_while(|line| !line.starts_with("$ ")) {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push(Example { command, shown: Vec::new() }),
                None => examples.last_mut().unwrap().shown.push(line),
            }
        }
    }
    examples
}

impl Example<'_> {
    /// What it wrote, if it is of a kind that is run.
    fn run(&self, home: &Home) -> Option<String> {
        match self.command.split_once(' ').unwrap_or((self.command, "")) {
            ("cat", file) if !file.contains(' ') && !home.path(file).exists() => {
                home.write(file, self.shown.join("\n") + "\n");
                None
            }
            ("lexicade", _) => Some(self.play(home)),
            ("cat" | "echo" | "printf", _) => Some(self.shell(home, "")),
            _ => None,
        }
    }

    /// Runs it again with one more answer, for as long as it stops at a prompt that is shown.
    fn play(&self, home: &Home) -> String {
        let (mut answers, mut shown) = (String::new(), self.shown.iter());
        loop {
            let output = self.shell(home, &answers);
            let prompt = output.lines().last().filter(|line| line.ends_with(' '));
            match prompt.and_then(|prompt| shown.find_map(|line| line.strip_prefix(prompt.trim())))
            {
                Some(answer) => answers += &format!("{}\n", answer.trim()),
                None => return output,
            }
        }
    }

    fn shell(&self, home: &Home, input: &str) -> String {
        let folder = Path::new(LEXICADE).parent().unwrap().display();
        let mut shell = home.command("sh");
        shell.env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()));
        shell.args(["-c", &format!("exec 2>&1\n{}", self.command)]);
        Run::of(shell.spawn().unwrap(), input.as_bytes()).out
    }
}

fn matches(shown: &[&str], output: &[&str]) -> bool {
    match (shown, output) {
        ([gap, rest @ ..], _) if gap.trim() == "…" => {
            (0..=output.len()).any(|skipped| matches(rest, &output[skipped..]))
        }
        ([line, shown @ ..], [written, output @ ..]) => {
            line.trim_end() == written.trim_end() && matches(shown, output)
        }
        _ => shown.is_empty() && output.is_empty(),
    }
}

/// For each example that was run, what is wrong with it, if anything.
fn verdicts(page: &str) -> Vec<Option<String>> {
    let home = Home::new();
    fs::create_dir(home.path("page")).unwrap();
    for name in ["index.html", "lexicade.wasm", "worker.js", "site.json"] {
        home.write(&format!("page/{name}"), "{}");
    }
    let judge = |example: &Example<'_>| {
        let (output, shown) = (example.run(&home)?, example.shown.join("\n"));
        let [expected, written] = [&shown, &output].map(|text| text.trim_matches('\n').lines());
        let is_right = matches(&expected.collect::<Vec<_>>(), &written.collect::<Vec<_>>());
        Some(
            (!is_right)
                .then(|| format!("$ {}\n{output}but the page shows\n{shown}", example.command)),
        )
    };
    examples(page).iter().filter_map(judge).collect()
}

#[test]
fn every_example_gives_what_is_shown() {
    let docs = fs::read_dir(checkout().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let is_page =
        |path: &PathBuf| path.is_file() && path.extension().is_some_and(|end| end == "md");
    let mut faults = Vec::new();
    for page in docs.chain([checkout().join("README.md")]).filter(is_page) {
        let verdicts = verdicts(&fs::read_to_string(&page).unwrap());
        assert!(!page.ends_with("command.md") || !verdicts.is_empty());
        faults
            .extend(verdicts.iter().flatten().map(|fault| format!("{}: {fault}", page.display())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_wrong_example_is_caught() {
    let page = "```console
$ lexicade solve cat dog
cat cot dot dog
$ lexicade solve cat dog
$ lexicade
…
Choose: t
Player 1, enter the start word: xqz
--- xqz is a fine word
…
$ lexicade
…
Choose: t
Player 1, enter the start word: xqz
--- xqz is not a valid word
…
```";
    assert_eq!(
        verdicts(page).iter().map(Option::is_some).collect::<Vec<_>>(),
        [true, true, true, false]
    );
}
