"""The emulated boards have no clock. Tests set this one."""

today = (2026, 11, 30)


def localtime():
    return today + (12, 0, 0, 0, 0)
