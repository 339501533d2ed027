"""The voice that knows filters, amounts and conditions, and the words for a filter on its own."""

from functools import lru_cache

from domain.games.riftbound.language.selectors import Amount, Condition, Filter
from domain.games.riftbound.language.wording import amounts, conditions, filters
from domain.games.riftbound.language.wording.voice import Voice


class FullVoice(Voice):
    def amount(self, amount: Amount) -> str:
        return amounts.in_words(self, amount)

    def condition(self, condition: Condition) -> str:
        return conditions.in_words(self, condition)


def phrase(cards: Filter) -> str:
    return filters.phrase(FullVoice(), cards)


@lru_cache(maxsize=4096)
def how_many(cards: Filter, least: int, most: int) -> str:
    return filters.counted(FullVoice(), cards, least, most)
