"""A daily puzzle for a group: messages in, replies out, and everything between them in SQLite.

Here a message is a line of standard input, such as "ada: /play". For a chat service, call `reply`
from its handler, with a name that only that player can have. Send the reply privately, as plain
text with markup and mentions turned off. The day's table gives no word away, so it suits the group.
"""

import argparse
import datetime
import sqlite3
import sys
from contextlib import closing

import lexicade

HELP = "Send /play for today's puzzle, then a word at a time. Also: /hint /undo /giveup /table"
SCHEMA = """
CREATE TABLE IF NOT EXISTS players (name TEXT PRIMARY KEY, game BLOB NOT NULL, record BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS results (
    day TEXT, name TEXT, won INTEGER, score INTEGER, moves INTEGER, hints INTEGER,
    PRIMARY KEY (day, name)
);
"""


def connect(path: str) -> sqlite3.Connection:
    database = sqlite3.connect(path)
    database.executescript(SCHEMA)
    return database


def reply(database: sqlite3.Connection, name: str, message: str, today: datetime.date) -> str:
    """Answers one message. Nothing is kept in memory, so any process can answer the next."""
    with database:
        # Locked before the game is read, so that two messages at once can't lose a move.
        database.execute("BEGIN IMMEDIATE")
        try:
            return answer(database, name, message.strip(), today)
        except lexicade.Error as refusal:
            return str(refusal)


def answer(database: sqlite3.Connection, name: str, message: str, today: datetime.date) -> str:
    game, record = load(database, name)
    match message.lower():
        case "/table":
            return table(database, today)
        case "/play" if record.day(today):
            return "You have had today's puzzle. See /table, and come back tomorrow."
        case "/play":
            said = begin(game, today)
        case _ if game.over:
            return HELP
        case "/hint":
            said = f"Try {lexicade.upper(game.hint())}"
        case "/undo":
            game.undo()
            said = str(game)
        case "/giveup":
            said = "One way: " + " ".join(game.give_up() or [])
        case command if command.startswith("/"):
            return HELP
        case _:
            game.play(message)
            said = str(game)
    game.keep_record(record, today)
    store(database, name, game, record)
    return f"{said}\n\n{game.share()}" if game.over else said


def begin(game: lexicade.Morph, today: datetime.date) -> str:
    puzzle = game.words.calendar(today)
    # Asking again must not wipe out the moves and hints so far.
    if game.date != today:
        game.begin_puzzle(puzzle)
    return f"Puzzle #{puzzle.number}, par {puzzle.par}\n{game}"


def load(database: sqlite3.Connection, name: str) -> tuple[lexicade.Morph, lexicade.Record]:
    row = database.execute("SELECT game, record FROM players WHERE name = ?", [name]).fetchone()
    if row is None:
        return lexicade.Morph(hints="familiar"), lexicade.Record("calendar")
    return lexicade.Morph.from_bytes(row[0]), lexicade.Record.from_bytes(row[1])


def store(
    database: sqlite3.Connection, name: str, game: lexicade.Morph, record: lexicade.Record
) -> None:
    player = (name, game.to_bytes(), record.to_bytes())
    database.execute("REPLACE INTO players VALUES (?, ?, ?)", player)
    if game.over:
        result = (str(game.date), name, game.status == "won", game.score, game.moves, game.hints)
        database.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", result)


def table(database: sqlite3.Connection, today: datetime.date) -> str:
    """The day's results, the best first, and equal ones in the order that they came."""
    results = database.execute(
        "SELECT name, won, score, moves, hints FROM results WHERE day = ?"
        " ORDER BY won DESC, score DESC, rowid",
        [str(today)],
    ).fetchall()
    lines = [f"Results of {today}", "score  moves  hints  streak  player"]
    for name, won, score, moves, hints in results:
        streak = load(database, name)[1].totals(today).streak
        lines.append(f"{score if won else '-':>5}  {moves:5}  {hints:5}  {streak:6}  {shown(name)}")
    return "\n".join(lines) if results else "Nobody has finished today's puzzle yet."


def shown(name: str) -> str:
    """A name that can't forge a row of the table, flood it or steer a terminal."""
    return "".join(character if character.isprintable() else "?" for character in name[:32])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", help="the SQLite file, which is made if it is not there")
    parser.add_argument("--today", type=datetime.date.fromisoformat, metavar="YYYY-MM-DD")
    options = parser.parse_args()
    with closing(connect(options.database)) as database:
        for line in sys.stdin.buffer:
            name, colon, message = line.decode(errors="replace").partition(":")
            if not colon or not name.strip():
                print("Write NAME: MESSAGE, such as ada: /play", file=sys.stderr)
                continue
            said = reply(database, name.strip(), message, options.today or datetime.date.today())
            print(f"To {shown(name.strip())}:\n{said}\n", flush=True)


if __name__ == "__main__":
    main()
