"""Plays the badge with its three buttons, and reads what it sends to its display."""

import json
import tempfile
import unittest
from pathlib import Path

import desktop
from badge import DIAL, NEXT, OK, Player
from images import output_of


class Badge(unittest.TestCase):
    def setUp(self):
        self.player = self.enterContext(Player())

    def lines(self):
        return [self.player.line(0), self.player.line(2), self.player.tiles(), self.player.line(7)]

    def test_two_days_make_a_streak_through_power_cuts(self):
        player = self.player
        self.assertEqual([player.line(0), player.line(3)], ["SET THE CLOCK", "2026-11-30 00:00"])
        player.push(OK)
        self.assertEqual(self.lines(), ["#1 STREAK 0", "WIND > MILL", "wInd", "MOVES 0 PAR 3"])
        player.play("mind")
        player.cut_power()
        player.push(OK)
        self.assertEqual(self.lines(), ["#1 STREAK 0", "WIND > MILL", "MInd", "MOVES 1 PAR 3"])
        player.play("mild", "mill")
        self.assertEqual(self.lines(), ["#1 STREAK 1", "WIND > MILL", "MILL", "WON IN 3 PAR 3"])

        player.cut_power()
        player.set_clock(0, 1, 2)
        for word in desktop.familiar_ladder("cold", "warm")[1:]:
            player.choose("HINT")
            self.assertEqual(player.tiles().lower(), word)
            player.push(OK)
        self.assertEqual(self.lines(), ["#2 STREAK 2", "COLD > WARM", "WARM", "WON IN 4 PAR 4"])

    def test_the_dial_stops_only_at_words(self):
        self.player.push(OK)
        dialled = []
        while "wind" not in dialled:
            self.player.push(DIAL)
            dialled.append(self.player.tiles().lower())
        words = [word for word in desktop.neighbors("wind") if word.endswith("ind")]
        self.assertEqual(sorted(dialled), sorted([*words, "wind"]))
        self.player.push(DIAL, NEXT)
        self.assertEqual((self.player.tiles(), self.player.place()), ("wInd", 1))

    def test_undo_and_giving_up(self):
        player = self.player
        player.push(OK)
        player.choose("UNDO")
        self.assertEqual(player.line(7), "NOTHING TO UNDO")
        player.play("bind")
        player.choose("UNDO")
        self.assertEqual(self.lines()[2:], ["wInd", "MOVES 1 PAR 3"])
        player.choose("GIVE UP")
        player.cut_power()
        player.push(OK)
        self.assertEqual(player.line(7), "LOST AT 1 PAR 3")
        player.choose("HINT")
        self.assertEqual(player.line(7), "THE ROUND IS OVER")

    def test_the_result_and_the_record_go_to_a_desktop(self):
        player = self.player
        player.push(OK)
        player.play("mind", "mild", "mill")
        player.choose("SEND RESULT")
        heading = "Word Morph #1 2026-11-30\n3 moves (par 3), score 17\n"
        self.assertEqual(player.sent(), heading + "🟩🟩⬜⬜\n🟩🟩🟩⬜\n🟩🟩🟩🟩\n\n")
        player.choose("SEND RECORD")
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "badge.lxr").write_bytes(bytes.fromhex(player.sent()))
        command = [desktop.COMMAND, f"--scores={folder}/scores", "record", "--json"]
        merged = output_of(*command, "merge", folder / "badge.lxr")
        self.assertEqual(json.loads(merged)["calendar"]["won"], 1)

    def test_a_day_outside_the_calendar_is_refused(self):
        self.player.set_clock(3)
        self.assertEqual(self.player.line(3), "2029-11-30 00:00")
        self.assertEqual(self.player.line(7), "NO PUZZLE THAT DAY")


class Midnight(unittest.TestCase):
    def test_the_next_day_opens_by_itself(self):
        # The chip's naps then take no time.
        with Player("-icount", "shift=6,sleep=off") as player:
            player.push(NEXT, NEXT, NEXT)
            player.push_until(DIAL, lambda: " 23:" in player.line(3))
            player.push(OK)
            while player.line(0).startswith("#1 "):
                player.look()
            self.assertEqual([player.line(0), player.line(2)], ["#2 STREAK 0", "COLD > WARM"])
