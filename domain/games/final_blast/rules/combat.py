"""Battle Mode: declaring an attack, the Battle cards, and the blow."""

from typing import cast

from domain.games.final_blast.interpreter.effects import Act
from domain.games.final_blast.interpreter.resolution import Perform, settle, settle_if_watched, triggers_of
from domain.games.final_blast.language.conditions import Manner
from domain.games.final_blast.mechanics.damage import damage, end_boosts, lose_life
from domain.games.final_blast.mechanics.verbs import TALENT, attacks_on_monsters, direct_attack
from domain.games.final_blast.rules.chain import Window
from domain.games.final_blast.rules.timing import offer_targets
from domain.games.final_blast.state import events
from domain.games.final_blast.state.table import Battle, BlastTable, Fighter, Play
from domain.match.core.ids import NO_CARD, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Step
from domain.toolkit.option_labels import TableOption

_SUMS = {"physical": ("atk", "def", "FB-25"), "magical": ("mag", "spi", "FB-26")}

_FIRST_TURN = Bar("FB-Q4", "in this match nobody attacks in turn 1")
_SPENT = Bar("FB-31", "the monster sacrificed for it had already attacked")
_ATTACKED = Bar("FB-30", "it has no attack left this turn")
_BANNED = Bar("FB-Q25", "a card forbids it to attack")
_GUARDED = Bar("FB-Q10", "your opponent has a monster in the way")
_NO_TALENT = Bar("FB-37", "it has no Talent")


def _bar(play: Play, fighter: Fighter) -> Bar | None:
    if play.table.turn == 1 and play.options.first_turn_attack == "forbidden":
        return _FIRST_TURN
    if fighter.spent:
        return _SPENT
    if fighter.attacks >= fighter.allowances["attacks"]:
        return _ATTACKED
    return _BANNED if fighter.allowances["attack_bans"] else None


def _way_is_open(table: BlastTable, card: Card) -> bool:
    return not table.zones["monsters"][opponent_of(card.seat)] or bool(
        table.fighters[card.id].allowances["direct_attacks"]
    )


def offer_attacks(play: Play, offer: Offer) -> None:
    """Each attack and Talent of the seat's monsters."""
    table = play.table
    for card in table.zones["monsters"][offer.seat]:
        bar = _bar(play, table.fighters[card.id])
        if bar and not offer.explaining:
            continue
        for option in attacks_on_monsters(table, card):
            offer.add(option, bar)
        if (way_is_open := _way_is_open(table, card)) or offer.explaining:
            offer.add(direct_attack(table, card), bar or (None if way_is_open else _GUARDED))
        talent = play.cards.by_name[card.name].talent
        if talent and talent.target and not bar:
            offer_targets(play, offer, TALENT, card, talent.target)
        elif talent or offer.explaining:
            offer.add(TableOption(TALENT, card, table=table), bar if talent else _NO_TALENT)


def declare(play: Play, pick: Option) -> None:
    card = pick.card
    assert card
    manner = cast(Manner, "talent" if pick.verb.name == TALENT.name else pick.targets[1])
    play.lead(events.AttackDeclared(card.seat, card, manner, pick.data), "FB-Q12" if manner == "talent" else "FB-20")
    play.then(*triggers_of(play, card, "it_attacks"), BattleWindow(card.seat), EndBattle())
    settle_if_watched(play)


class BattleWindow(Window, frozen=True):
    """Its cause is the declaration."""

    def interrupted(self, play: Play) -> None:
        play.then(BattleWindow(play.table.active, cause=self.cause))

    def closed(self) -> Step:
        return Strike(cause=self.cause)


def _failure(table: BlastTable, battle: Battle) -> str | None:
    if battle.blocked:
        return "it was blocked"
    if battle.attacker.id not in table.cards:
        return "the attacker has gone"
    if battle.target and battle.target.id not in table.cards:
        return "its target has gone"
    if battle.manner == "direct" and not _way_is_open(table, battle.attacker):
        return "a monster is now in the way"
    return None


class Strike(Step, frozen=True):
    def run(self, play: Play) -> None:
        table, battle = play.table, play.table.battle
        assert battle
        card, target = battle.attacker, battle.target
        if reason := _failure(table, battle):
            play.emit(events.AttackFailed(card, reason), "FB-Q13")
        elif battle.manner == "talent":
            play.lead(events.TalentResolved(card, str(play.cards[card.name].talent)), "FB-27")
            play.then(Perform(Act(card, "talent", card.id, target.id if target else NO_CARD)))
        elif target is None:
            rank = table.stat(card, "rank")
            play.lead(events.DirectAttackLanded(card, opponent_of(card.seat), rank), "FB-28")
            lose_life(play, (opponent_of(card.seat),), rank, "FB-28")
            play.then(*triggers_of(play, card, "it_lands_a_direct_attack"))
            settle_if_watched(play)
        else:
            attack, defense, rule = _SUMS[battle.manner]
            power, guard = table.figures[card.id][attack], table.figures[target.id][defense]
            amount = max(0, power.value - guard.value)
            play.lead(events.AttackLanded(card, target, power, guard, amount), rule if amount else "FB-Q7")
            if amount:
                damage(play, target, amount, rule)
                settle(play, by=card.id)


class EndBattle(Step, frozen=True):
    def run(self, play: Play) -> None:
        play.lead(events.BattleEnded(), "FB-22")
        if end_boosts(play, "battle"):
            settle(play)
        else:
            settle_if_watched(play)
