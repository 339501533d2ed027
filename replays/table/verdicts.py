"""What a played scenario comes to, in a few plain sentences. Each is an event's or a refusal's, with its rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct, structs

from domain.match.core.citations import split
from domain.match.core.ids import EventPosition, SeatId
from domain.match.core.names import LETTERS, counted, listed, words
from domain.match.engine.flow import resume
from domain.match.table.chance import DieRolled
from domain.match.table.events import CardDrawn, CardPlaced
from domain.match.table.hidden_information import JUDGE
from replays.log import EventView, Log
from replays.scenarios.running import Run

MOST_SENTENCES = 7
# With this many sentences, the less telling ranks are left out.
_ENOUGH = 4
_IN_A_SUMMARY = 2
# The rule of the events that only set a position out.
_GIVEN = "JC-07"
# The end of a game and a refusal come before all the ranks that a game lists.
_DECISIVE = -1


class Sentence(Struct, frozen=True):
    """`position` is that of its event, of which one can ask why. It is null for a refusal."""

    text: str
    rule: str | None
    rule_number: str | None
    position: EventPosition | None


class TableVerdict(Struct):
    """`sentences` are in the order of play, and `summary` is the one or two of them that matter most.

    `untold` counts the changes that were left out for want of room. `question` says who is asked what, if play
    stopped with something still to resolve. `edition` names the rules, as words to follow 'under'.
    """

    sentences: list[Sentence]
    summary: list[Sentence]
    untold: int
    question: str | None
    assumed: list[str]
    edition: str


@dataclass(frozen=True)
class _Candidate:
    rank: int
    # Its place in the order of play.
    after: float
    sentence: Sentence


def _of_event(event: EventView) -> Sentence:
    return Sentence(event.text, event.rule, event.rule_number, event.position)


def _draws(run: Run, draws: list[EventView]) -> Sentence:
    """A card that only fills up a position's deck is not named."""
    log = run.match.log
    placed = {event.card.id for event in log if isinstance(event, CardPlaced)}
    drawn = [event for view in draws if isinstance(event := log[view.position - 1], CardDrawn)]
    named = all(event.was.id in placed for event in drawn) and len(drawn) <= 3
    cards = listed(event.card.name for event in drawn) if named else counted(len(drawn), "card")
    return structs.replace(_of_event(draws[0]), text=f"{LETTERS[drawn[0].card.seat]} draws {cards}.")


def _refusal(seat: SeatId, said: str, reason: str, rule: str) -> Sentence:
    """A blocked option's reason begins with its label, which is more exact than the step's words."""
    label, _, why = reason.partition(": ")
    if not why or words(label)[:1] != words(said)[:1]:
        label, why = said, reason
    clause, number = split(rule)
    text = f"{LETTERS[seat]} cannot {label[:1].lower()}{label[1:]}: {why.rstrip('.')}."
    return Sentence(text, clause, number or None, None)


def _candidates(run: Run) -> list[_Candidate]:
    ranks = {kind: rank for rank, kinds in enumerate(run.match.game.tabletop.outcomes) for kind in kinds}
    ranks |= {"game_ended": _DECISIVE, "conceded": _DECISIVE}
    told = [event for event in Log(run.match, JUDGE).events() if event.type in ranks and event.rule != _GIVEN]
    groups: list[list[EventView]] = []
    for event in told:
        last = groups[-1][-1] if groups else None
        if last and last.type == event.type == "card_drawn" and last.data["card"].seat == event.data["card"].seat:
            groups[-1].append(event)
        else:
            groups.append([event])
    found = [
        _Candidate(
            ranks[first.type],
            first.position,
            _draws(run, [first, *rest]) if first.type == "card_drawn" else _of_event(first),
        )
        for first, *rest in groups
    ]
    for refused in run.refusals:
        sentence = _refusal(refused.move.seat, refused.move.text, refused.reason, refused.rule)
        found.append(_Candidate(_DECISIVE, refused.position + 0.5, sentence))
    return found


def _most_telling(candidates: list[_Candidate], count: int) -> list[_Candidate]:
    """A rank is told whole or not at all, as half of it would mislead; unless it is the first."""
    chosen: list[_Candidate] = []
    for rank in sorted({each.rank for each in candidates}):
        of_rank = [each for each in candidates if each.rank == rank]
        if len(chosen) + len(of_rank) > count or len(chosen) >= _ENOUGH:
            return chosen or of_rank[-count:]
        chosen += of_rank
    return chosen


def _in_order(candidates: list[_Candidate]) -> list[Sentence]:
    return [each.sentence for each in sorted(candidates, key=lambda each: each.after)]


def _question(run: Run) -> str | None:
    if run.match.asked is None or (offer := resume(run.match)[1]).quiet:
        return None
    return f"{LETTERS[offer.seat]} is asked: {offer.prompt}"


def _assumed(run: Run) -> list[str]:
    match, position = run.match, run.take.script.position
    assumed = []
    if position is not None and match.tables:
        turn, active = position.get("turn"), position.get("active", LETTERS[0])
        if turn is None:
            assumed.append(f"It is {active}'s turn, and not the first of either player.")
        assumed += match.game.tabletop.assumed(position, match.mode.seats)
    rolled = [event.value for event in match.log if isinstance(event, DieRolled) and event.scripted is None]
    if rolled:
        assumed.append(f"The dice were rolled at random, and fell {listed(rolled)}.")
    return assumed


def every_sentence(run: Run) -> list[Sentence]:
    """All that a verdict would tell if it had room."""
    return _in_order(_candidates(run))


def verdict_of(run: Run, about: Sequence[str] = ()) -> TableVerdict:
    """The verdict on a scenario that has been played, as by `run_take`.

    A step marked `refused` gives a sentence with the rule that forbids it. A run's `failure` is not told here.
    Of equally telling sentences, the summary prefers those that name a card that the question is `about`.
    """
    candidates = _candidates(run)
    told = _most_telling(candidates, MOST_SENTENCES)
    foremost = sorted(
        candidates, key=lambda each: (each.rank, not any(name in each.sentence.text for name in about), each.after)
    )[:_IN_A_SUMMARY]
    if run.refusals:
        foremost = [each for each in candidates if each.sentence.position is None][:_IN_A_SUMMARY]
    return TableVerdict(
        sentences=_in_order(told),
        summary=_in_order(foremost),
        untold=len(candidates) - len(told),
        question=_question(run),
        assumed=_assumed(run),
        edition=run.edition,
    )
