"""Deck construction."""

from collections.abc import Iterator, Sequence
from typing import Any

from domain.games.riftbound.decks.legality import illegal_cards
from domain.games.riftbound.decks.samples import PROVING_GROUNDS
from domain.games.riftbound.decks.sections import (
    DECK_SECTIONS,
    can_lead,
    fits_under,
    legend_of,
    most_extra_legends,
    possible_champions,
    section_of,
)
from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.language.figures import Figures
from domain.match.core.catalogue import Mode
from domain.match.core.errors import Problem
from domain.match.core.ids import SeatId
from domain.match.core.names import Names, counted, listed
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

FEWEST_CARDS, RUNES, BATTLEFIELDS, COPIES, SIGNATURES = 40, 12, 3, 3, 3


def most_copies(card: Figures) -> int:
    return 1 if "Unique" in card.printed_keywords else card.most_copies


def within_domains(card: Figures, legend: Figures) -> bool:
    return set(card.domains) <= set(legend.domains)


def signed_by_another(card: Figures, legend: Figures) -> bool:
    return card.supertype == "signature" and legend.champion_tag not in card.tags


def deck_problems(deck: Deck, cards: CardSet[Any], options: RiftboundOptions, mode: Mode) -> list[Problem]:
    """Each rule that the deck breaks."""
    problems = [*_sizes(deck, options, mode), *_places(deck, cards), *_champion(deck, cards), *_copies(deck, cards)]
    if legend := legend_of(deck, cards):
        problems += _identity(deck, cards, legend)
    return [*problems, *_extra_legends(deck, cards), *illegal_cards(deck, cards, options, mode)]


def _sizes(deck: Deck, options: RiftboundOptions, mode: Mode) -> Iterator[Problem]:
    if (size := deck.size("legend")) != 1:
        yield Problem(f"the deck has {counted(size, 'legend')}; it needs exactly 1", "CR-103")
    size = deck.size("main") + deck.size("champion")
    held = f"the main deck has {counted(size, 'card')}, chosen champion included"
    if size < FEWEST_CARDS:
        yield Problem(f"{held}; it needs {'exactly' if options.exactly_40 else 'at least'} {FEWEST_CARDS}", "CR-103")
    elif size > FEWEST_CARDS and options.exactly_40:
        yield Problem(f"{held}; it needs exactly {FEWEST_CARDS}", "TR-402")
    if (size := deck.size("runes")) != RUNES:
        yield Problem(f"the deck has {counted(size, 'rune')}; it needs exactly {RUNES}", "CR-103")
    if (size := deck.size("battlefields")) != BATTLEFIELDS:
        message = f"the deck has {counted(size, 'battlefield')}; it needs exactly {BATTLEFIELDS}"
        if not any(deck.counts() == printed.counts() for printed in PROVING_GROUNDS):
            yield Problem(message, "CR-103")
        elif options.as_of and not options.casual:
            yield Problem(f"{message}, though it can play a casual game", "CR-103")
        elif mode.best_of > 1:
            yield Problem(f"{message} for a best of {mode.best_of}, though it can play a single game", "CR-103")
    if (size := deck.size("sideboard")) > options.sideboard:
        yield Problem(f"the sideboard has {counted(size, 'card')}; it holds at most {options.sideboard}", "TR-601")


def _places(deck: Deck, cards: CardSet[Any]) -> Iterator[Problem]:
    for section, copies in deck.sections.items():
        if section not in DECK_SECTIONS:
            yield Problem(Names(DECK_SECTIONS).unknown("section", section), "CR-103")
            continue
        for card in (cards[name] for name in copies):
            if card.supertype == "token":
                yield Problem(f"{card.name!r} is a token, and cannot be in a deck", "CR-103")
            elif not fits_under(card, section):
                rule = "TR-601" if section == "sideboard" else "CR-103"
                yield Problem(f"{card.name!r} is a {card.kind}, and cannot be under {section.title()}", rule)


def _champion(deck: Deck, cards: CardSet[Any]) -> Iterator[Problem]:
    if (size := deck.size("champion")) > 1:
        yield Problem(f"the deck has {size} chosen champions; it needs exactly 1", "CR-103")
    elif size == 0:
        choices = listed(map(repr, possible_champions(deck, cards)), "or") or "a champion unit with the legend's tag"
        yield Problem(f"the deck has no chosen champion; list one copy of {choices} under 'Champion:'", "CR-103")


def _copies(deck: Deck, cards: CardSet[Any]) -> Iterator[Problem]:
    for name, count in deck.counts().items():
        card = cards[name]
        if card.kind == "battlefield" and count > 1:
            yield Problem(f"{count} copies of {name!r}; battlefields must all differ", "CR-103")
        elif section_of(card) == "main" and count > (most := most_copies(card)):
            where = " with the sideboard" if name in deck.sections.get("sideboard", {}) else ""
            rule = "CR-825" if most == 1 else "CR-103"
            yield Problem(f"{count} copies of {name!r}{where}; a deck holds at most {most}", rule)
    main = deck.sections.get("main", {})
    if (size := sum(count for name, count in main.items() if cards[name].supertype == "signature")) > SIGNATURES:
        yield Problem(f"the main deck has {size} Signature cards; it holds at most {SIGNATURES}", "CR-103")


def _extra_legends(deck: Deck, cards: CardSet[Any]) -> Iterator[Problem]:
    if (size := deck.size("legends")) > (most := most_extra_legends(deck, cards)):
        yield Problem(f"the deck has {counted(size, 'extra legend')}; its cards allow {most or 'none'}", "CR-103")
    for name in deck.sections.get("legends", {}):
        if (count := deck.counts()[name]) > 1:
            yield Problem(f"{count} copies of {name!r}; legends must all differ", "CR-103")


def _identity(deck: Deck, cards: CardSet[Any], legend: Figures) -> Iterator[Problem]:
    tag = legend.champion_tag
    for name in deck.sections.get("champion", {}):
        if not can_lead(cards[name], legend):
            yield Problem(f"{name!r} cannot be the chosen champion, which is a champion unit tagged {tag}", "CR-103")
    # Extra legends are chosen beside the deck (103.1), and so are outside its domain identity.
    for card in (cards[name] for name in deck.counts() if name not in deck.sections.get("legends", {})):
        if not within_domains(card, legend):
            yield Problem(f"{card.name!r} is {_domains(card)}, and the legend allows only {_domains(legend)}", "CR-103")
        elif signed_by_another(card, legend):
            yield Problem(f"{card.name!r} is the Signature card of a champion other than {tag}", "CR-103")


def _domains(card: Figures) -> str:
    return listed(domain.title() for domain in card.domains)


def seating_problems(deck: Deck, seated: Sequence[Deck], mode: Mode) -> list[Problem]:
    """What the next seat's deck shares with a teammate's. It names only cards of the joiner's own."""
    teammates = [seated[seat] for seat in mode.team_of(SeatId(len(seated))) if seat < len(seated)]
    return [
        Problem(f"your teammate also has {name!r}, and teammates need different {what}", "CR-491")
        for section, what in (("legend", "legends"), ("battlefields", "battlefields"))
        for name in deck.sections.get(section, {})
        if any(name in teammate.sections.get(section, {}) for teammate in teammates)
    ]
