"""Dates as options hold them: `YYYY-MM-DD`, which sorts as text. The domain has no clock, and so no today."""

import re

_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")


def is_date(text: str) -> bool:
    if not (found := _DATE.fullmatch(text)):
        return False
    year, month, day = map(int, found.groups())
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    lengths = (31, 29 if leap else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    return 1 <= month <= 12 and 1 <= day <= lengths[month - 1]
