"""Turns Markdown, LaTeX, HTML and JSON into plain lines, with one kind of arrow."""

import html
import json
import re

# Each repeat is bounded, or stops where another match could begin, so long text takes linear time.
_REWRITES = [
    (re.compile(pattern, re.I | re.M), replacement)
    for pattern, replacement in [
        (r"\r\n?|\\n|\\\\|<(?:br|/li|/p|/tr)[ /]{0,2}>", "\n"),
        (r"</t[dh]>", "|"),
        (r"</?[a-z]{1,12}\d?>|~~[^~\n]*~~", ""),
        (r"\\xrightarrow\{[^{}]*\}|\\(?:to|mapsto|implies|(?:long)?rightarrow)\b", "→"),
        (r"\\(?:begin|end)\{\w+\}|\\[a-z]+|\\[][(),;! ]|[$&]", " "),
        (r"[-–—=]{0,3}>{1,3}|[⇒⟶⟹➔➜➝➞➡⮕↦»▶►↓⬇]", "→"),
        (r"→ ?(\w+)[,;.] (?:then )?\1(?= ?→)", r"→ \1"),
        (r"^( *)\* ", r"\1- "),
        (r"```\w{1,12}$|[*`\ufe0f\u200b]|^ {0,3}#+", ""),
        (r"[^\S\n]+|_+", " "),
        # A table may give each arrow a cell of its own.
        (r"\| ?→ ?\|", "→"),
        # The heading of a table names columns, and no rung.
        (r"^[^|\n]*\|.*\n[ :|]{0,9}--[-:| ]*$", ""),
    ]
]
_RECORDS = re.compile(r"\[\s*\{[^][]*\]")
_WORD_IN_BOLD = re.compile(r"\*\*(\w+)\*\*(?!\w)")


def plain(text: str) -> str:
    text = _RECORDS.sub(_as_rows, html.unescape(re.sub(r"&#\w{9,}", " ", text)))
    # Bold picks a word out of a sentence as quotes do.
    text = _WORD_IN_BOLD.sub(lambda bold: _quoted(bold, text), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _quoted(bold: re.Match[str], text: str) -> str:
    is_part_of_word = text[bold.start() - 1 : bold.start()].isalpha()
    return bold[1] if is_part_of_word else f'"{bold[1]}"'


def _as_rows(records: re.Match[str]) -> str:
    """A JSON array of objects as a table, with a row for each."""
    try:
        rows = [map(str, record.values()) for record in json.loads(records[0])]
    except (ValueError, AttributeError, RecursionError):
        return records[0]
    cells = (" | ".join(cell for cell in row if cell != "None") for row in rows)
    return "".join(f"\n| {row} |" for row in cells) + "\n"
