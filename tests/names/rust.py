"""The public Rust names, as the pages of `cargo doc` show them, so without the hidden ones."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

CRATES = ["lexicade", "lexicade_files"]
HEADING = re.compile(
    r'<(?:section|span) id="(impl|variant|structfield|(?:ty)?method|associated\w+)[-.]([^"]*)"'
    r'.*?(?:class="code-header">(.*?)</h[34]>|<code>(.*?)</code>)',
    re.S,
)


def text(markup: str) -> str:
    """One line, without the names of parameters or the contents of a constant's text."""
    markup = re.sub(r'<a href="#" class="tooltip".*?</a>|<summary.*?</summary>', "", markup)
    plain = " ".join(html.unescape(re.sub("<.*?>", "", markup.replace("<div", " <div"))).split())
    plain = plain.replace("( ", "(").replace(", )", ")").replace("]pub", "] pub").rstrip(",")
    plain = plain.split(' = "')[0]
    return re.sub(r"(?<=[( ])(?:mut )?[a-z_]\w*: ", "", plain) if "fn " in plain else plain


def declaration(page: str) -> str:
    """It includes the members if a program can rely on there being no others."""
    whole = text(page.split('<pre class="rust item-decl">')[1].split("</pre>")[0])
    may_grow = re.search(r"^#\[non_exhaustive\]|private fields|^pub trait", whole)
    return re.split(r" \{|(?<!repr)\(", whole)[0] if may_grow else whole


def members(page: str) -> Iterator[str]:
    """Fields, variants, methods and impls, but not the methods that an impl of a trait must have."""
    own = re.split('<h2 id="(?:synthetic|blanket)-implementations"', page)[0]
    own = re.sub(r'<h2 id="deref-methods.*?(?=<h2 id="trait-impl)', "", own, flags=re.S)
    is_inherent = True
    for kind, name, heading, field in HEADING.findall(own):
        variant, is_its_field, _ = name.partition(".field.")
        line = f"{variant}.{text(field)}" if is_its_field else text(heading or field)
        if kind == "impl":
            is_inherent = " for " not in line
            if not is_inherent and "StructuralPartialEq" not in line:
                yield line
        elif is_inherent or kind == "associatedtype":
            yield line
    # The other automatic traits come and go with the compiler.
    for kind, name, heading, _ in HEADING.findall(page):
        if (
            kind == "impl"
            and name.startswith(("Send-for", "Sync-for"))
            and "!" not in text(heading)
        ):
            yield f"is {name[:4]}"


def facts(docs: Path) -> Iterator[str]:
    for crate in CRATES:
        index = (docs / crate / "all.html").read_text()
        for link, name in re.findall(r'<li><a href="([^"#]+)">([\w:]+)</a>', index):
            page = (docs / crate / link).read_text()
            is_alias = "type." in link  # Its page repeats the members of another type.
            for line in [declaration(page), *(() if is_alias else members(page))]:
                yield f"{crate}::{name}: {line}"
