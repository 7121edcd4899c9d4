"""A daily puzzle for a group: messages in, replies out, and everything between them in SQLite.

Here a message is a line of standard input, such as "ada: /play". For a chat service, call `reply`
from its handler, on any thread, with a name that only that player can have. Send the reply
privately, as plain text with markup and mentions turned off. The day's table gives no word away, so
it suits the group.
"""

import argparse
import datetime
import sqlite3
import sys
import threading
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
TABLE_ROWS = 20
# SQLite's own wait isn't fair, so a thread could wait in vain. This one leaves it only processes.
ONE_AT_A_TIME = threading.Lock()


def connect(path: str) -> sqlite3.Connection:
    with ONE_AT_A_TIME:
        database = sqlite3.connect(path, timeout=60, check_same_thread=False)
        database.executescript(SCHEMA)
    return database


def reply(database: sqlite3.Connection, name: str, message: str, today: datetime.date) -> str:
    """Answers one message. Nothing is kept in memory, so any process can answer the next."""
    with ONE_AT_A_TIME, database:
        if message.strip().lower() == "/table":
            return table(database, today)
        # Locked before the game is read, so that two messages at once can't lose a move.
        database.execute("BEGIN IMMEDIATE")
        daily = load(database, name)
        try:
            said = answer(daily, message.strip(), today)
        except lexicade.Error as refusal:
            return str(refusal)
        if daily.unsaved:
            store(database, name, daily)
        return said


def answer(daily: lexicade.Daily, message: str, today: datetime.date) -> str:
    match message.lower():
        case "/play" if daily.day(today):
            return "You have had today's puzzle. See /table, and come back tomorrow."
        case "/play":
            daily.open(today)
            return f"Puzzle #{daily.morph.number}, par {daily.morph.par}\n{daily.morph}"
        case _ if daily.morph.over:
            return HELP
        case "/hint":
            return f"Try {lexicade.upper(daily.hint(today))}"
        case "/giveup":
            daily.give_up(today)
            return f"One way: {' '.join(daily.morph.solution() or [])}\n\n{daily.morph.share()}"
        case "/undo":
            daily.undo()
        case command if command.startswith("/"):
            return HELP
        case _:
            daily.play(message, today)
    game = daily.morph
    return f"{game}\n\n{game.share()}" if game.over else str(game)


def load(database: sqlite3.Connection, name: str) -> lexicade.Daily:
    row = database.execute("SELECT game, record FROM players WHERE name = ?", [name]).fetchone()
    if row is None:
        return lexicade.Daily()
    game, record = row
    if not record:
        return lexicade.Daily.from_bytes(game)
    # A round and a record that were stored apart become one game, with the same day open.
    daily = lexicade.Daily()
    daily.merge(record)
    daily.merge(game)
    daily.open(lexicade.Morph.from_bytes(game).date)
    return daily


def store(database: sqlite3.Connection, name: str, daily: lexicade.Daily) -> None:
    database.execute("REPLACE INTO players VALUES (?, ?, x'')", (name, daily.to_bytes()))
    game = daily.morph
    if game.over:
        result = (str(game.date), name, game.status == "won", game.score, game.moves, game.hints)
        database.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?)", result)


def table(database: sqlite3.Connection, today: datetime.date) -> str:
    """The day's best results, and equal ones in the order that they came."""
    results = database.execute(
        "SELECT name, won, score, moves, hints, count(*) OVER () FROM results WHERE day = ?"
        " ORDER BY won DESC, score DESC, rowid LIMIT ?",
        [str(today), TABLE_ROWS],
    ).fetchall()
    if not results:
        return "Nobody has finished today's puzzle yet."
    lines = [f"Results of {today}", "score  moves  hints  streak  player"]
    for name, won, score, moves, hints, _ in results:
        streak = load(database, name).totals(today).streak
        lines.append(f"{score if won else '-':>5}  {moves:5}  {hints:5}  {streak:6}  {shown(name)}")
    if others := results[0][-1] - len(results):
        lines.append(f"and {others} more")
    return "\n".join(lines)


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
