"""Makes the calls of a transcript, which come as lines of JSON, and prints what each gives."""

import gc
import json
import struct
from binascii import crc32

import lexicade

# The fields that are shown, where they are not all of them in order.
FIELDS = {
    "Puzzle": "start target par",
    "CalendarPuzzle": "start target par number title",
    "Found": "word start end spans",
    "Notes": "is_delicate familiarity is_base_form",
    "Morph": "status moves hints par score total",
    "HiddenWord": "status hider turns points chances length scores leader",
    "Riddle": "status number points chances length first_letter is_replay",
}


def show(value, separator=" "):
    if type(value).__name__ in FIELDS:
        value = [getattr(value, name) for name in FIELDS[type(value).__name__].split()]
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, bytes):
        return value.hex()
    if value is None or isinstance(value, (int, str)):
        return "-" if value is None else str(value)
    return separator.join([show(item, ":") for item in value]) or "-"


class Host:
    """A call goes to the member of its name, unless a method here such as `morph_new` adapts it."""

    def __init__(self, words):
        self.words = self.solver = words
        self.morph = lexicade.Morph(words=words)
        self.hidden = lexicade.HiddenWord()
        self.riddle = lexicade.Riddle()
        self.record = self.daily = None

    def answer(self, subject, verb, arguments, options):
        arguments = [self.record if it == "@record" else it for it in arguments]
        try:
            value = self.member(subject, verb)(*arguments, **options)
            return "!no_ladder" if value is None and subject == "solver" else show(value)
        except lexicade.Error as error:
            return "!" + error.cause

    def member(self, subject, verb):
        owner = getattr(self, subject)
        if hasattr(self, f"{subject}_{verb}"):
            return getattr(self, f"{subject}_{verb}")
        if verb == "state":
            return lambda: owner
        if verb == "load":
            lent = [self.words] if subject in ("morph", "daily") else []
            return lambda it: setattr(self, subject, owner.from_bytes(bytes.fromhex(it), *lent))
        if verb == "give_up":
            return lambda *today: owner.give_up(*today) and None
        name = "to_bytes" if verb == "save" else verb
        member = getattr(owner, name if hasattr(owner, name) else name.replace("is_", "", 1))
        return member if callable(member) else lambda: member

    def words_contains(self, word):
        return word in self.words

    def words_check(self, *arguments, **kinds):
        verdict = self.words.check(*arguments, **kinds)
        return ["ok", verdict.moves] if verdict else [verdict.step, verdict.cause]

    def solver_distance(self, first, second):
        return [lexicade.distance(first, second)]

    def solver_move_between(self, first, second):
        return lexicade.move_between(first, second) or []

    def solver_ladder(self, start, target, pool, **kinds):
        ladder = self.words.ladder(start, target, pool=pool, **kinds)
        if ladder is None:
            return None
        tiers = ["everyday"] if pool == "everyday" else ["everyday", "rare"]
        is_legal = [
            self.words.check(ladder[at - 1 : at + 1], **kinds).ok
            and self.words.tier(ladder[at]) in tiers
            for at in range(1, len(ladder))
        ]
        return [ladder[0], ladder[-1], len(is_legal), sum(is_legal)]

    def morph_new(self, **rules):
        self.morph = lexicade.Morph(words=self.words, **rules)

    def morph_begin_puzzle(self, *fields, **kinds):
        self.morph.begin_puzzle(lexicade.Puzzle(*fields, **kinds))

    def morph_begin_daily(self, date, length):
        self.morph.begin_puzzle(self.words.daily(date, length))

    def morph_begin_calendar(self, date):
        self.morph.begin_puzzle(self.words.calendar(date))

    def morph_solution(self):
        return self.morph.solution() or "!no_ladder"

    def hidden_new(self, **rules):
        self.hidden = lexicade.HiddenWord(**rules)

    def hidden_hide_with(self, phrase, word):
        self.hidden.hide_with(phrase, word, words=self.words)

    def hidden_hide_from_computer(self, phrase, word):
        self.hidden.hide_from_computer(phrase, word, words=self.words)

    def record_new(self, series, fingerprint=None):
        """Only a save can give a record a fingerprint that no words have."""
        self.record = lexicade.Record(series, self.words)
        if fingerprint is not None:
            save = bytearray(self.record.to_bytes()[:-4])
            struct.pack_into("<Q", save, 6, fingerprint)
            self.record = lexicade.Record.from_bytes(save + struct.pack("<I", crc32(save)))

    def record_merge(self, digits):
        self.record.merge(lexicade.Record.from_bytes(bytes.fromhex(digits)))

    def daily_new(self, series):
        self.daily = lexicade.Daily(series, self.words)

    def daily_merge(self, digits):
        self.daily.merge(bytes.fromhex(digits))

    def daily_copy_round(self):
        game = "riddle" if self.daily.series == "riddles" else "morph"
        setattr(self, game, getattr(self.daily, game))


def replay(words):
    host = Host(words)
    with open("/calls.json") as calls:
        for line in calls:
            print(json.dumps(host.answer(*json.loads(line))))
            gc.collect()
