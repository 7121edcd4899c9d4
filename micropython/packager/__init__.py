"""Turns the C library and micropython/lexicade into the files that go on a board."""
