"""Steps 4 and 5: declaring attacks, and their damage."""

from collections.abc import Sequence

from domain.games.flame_commander.interpreter.resolution import caused_by, triggers
from domain.games.flame_commander.mechanics.balefire import burn
from domain.games.flame_commander.mechanics.battle_outcomes import Outcome, judge
from domain.games.flame_commander.mechanics.damage import check_hp, lose_hp
from domain.games.flame_commander.mechanics.stats import has, refresh
from domain.games.flame_commander.mechanics.verbs import ACTIVATE_FACE_DOWN, FINISH
from domain.games.flame_commander.rules.blocked_plays import attacks_of, explain
from domain.games.flame_commander.rules.chain import Window
from domain.games.flame_commander.rules.moves import Move
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import Attack, Play
from domain.match.core.ids import NO_EVENT, CardId, EventPosition, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question, Step

_ALREADY_ATTACKING = Bar("FC-Q12", "a warrior attacks once a turn")
_JUST_SUMMONED = Bar("FC-35", "it was summoned this turn, and has no Rush")
_RUSH_TOO_EARLY = Bar("FC-37", "Rush does not work in either player's first turn")
_FIRST_TURN = Bar("FC-Q14", "nobody attacks in their first turn")
_CANNOT_ATTACK = Bar("FC-Q31", "a card says that it cannot attack")
_GUARDED = Bar("FC-33", "HP cannot be attacked while your opponent has a warrior")
_STILL_DECLARING = Bar("FC-Q12", "attacks are one declaration: finish it first")


def _attack_bar(play: Play, card: Card) -> Bar | None:
    table = play.table
    if any(attack.attacker.id == card.id for attack in table.attacks):
        return _ALREADY_ATTACKING
    if table.warriors[card.id].summoned == table.turn:
        if not has(play, card, "rush"):
            return _JUST_SUMMONED
        if table.turn <= 2:
            return _RUSH_TOO_EARLY
    if table.turn <= 2:
        return _FIRST_TURN
    return _CANNOT_ATTACK if has(play, card, "cannot_attack") else None


def _reaches_hp(play: Play, attacker: Card) -> bool:
    return not play.table.zones["warriors"][opponent_of(attacker.seat)] or has(play, attacker, "attacks_directly")


def _offer_attacks(play: Play) -> Offer:
    seat = play.table.active
    offer = play.offer(seat, "Declare an attack, or finish declaring.")
    for card in play.table.zones["warriors"][seat]:
        if (bar := _attack_bar(play, card)) is None or offer.explaining:
            *battles, direct = attacks_of(play, card)
            for battle in battles:
                offer.add(battle, bar)
            offer.add(direct, bar or (None if _reaches_hp(play, card) else _GUARDED))
    offer.add(FINISH)
    return offer


def _outcome(play: Play, attacker: Card, target: Card) -> Outcome:
    own, theirs = play.table.figures[attacker.id], play.table.figures[target.id]
    return judge(play.options, own["atk"].value, own["def"].value, theirs["def"].value)


def _declare(play: Play, pick: Option, earlier: tuple[EventPosition, ...]) -> None:
    card, (aimed,) = pick.card, pick.targets
    assert card is not None
    target = aimed if isinstance(aimed, Card) else None
    hopeless = target is not None and _outcome(play, card, target).attacker_dies
    rushing = play.table.warriors[card.id].summoned == play.table.turn
    rule = "FC-36" if rushing else "FC-15" if target else "FC-34"
    declared = play.lead(
        events.AttackDeclared(
            seat=card.seat, card=card, target=target, defender=opponent_of(card.seat), hopeless=hopeless
        ),
        rule,
    )
    play.then(DeclareMore((*earlier, declared)))


class DeclareAttack(Move, frozen=True):
    def ask(self, play: Play) -> Offer | None:
        table = play.table
        return super().ask(play) if table.zones["warriors"][table.active] or table.face_down(table.active) else None

    def moves(self, play: Play) -> Offer:
        return _offer_attacks(play)

    def make(self, play: Play, pick: Option) -> None:
        if pick is not FINISH:
            _declare(play, pick, ())


class DeclareMore(Question, frozen=True):
    """`declared` holds the position of each attack's declaration."""

    declared: tuple[EventPosition, ...]

    def ask(self, play: Play) -> Offer | None:
        offer = _offer_attacks(play)
        if len(offer.options) == 1:
            return None
        offer.default = (FINISH,)
        for card in play.table.face_down(offer.seat) if offer.explaining else ():
            offer.add(Option(ACTIVATE_FACE_DOWN, card), _STILL_DECLARING)
        return explain(play, offer)

    def unasked(self, play: Play) -> Offer:
        return _offer_attacks(play)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0] is FINISH:
            self.run(play)
        else:
            _declare(play, picks[0], self.declared)

    def run(self, play: Play) -> None:
        declared = list(zip(play.table.attacks, self.declared, strict=True))
        abilities = [step for attack, at in declared for step in triggers(play, (attack.attacker,), "it_attacks", at)]
        for target, at in {attack.target: at for attack, at in declared if attack.target}.items():
            abilities += triggers(play, (target,), "it_is_attacked", at)
        causes = {attack.attacker.id: at for attack, at in declared}
        play.then(*abilities, Window(closing=True), DealDamage(causes), Window())


def _lapse(play: Play, attack: Attack) -> str:
    """FC-Q13: why a declared attack no longer happens, if it does not."""
    if attack.attacker.id not in play.table.warriors:
        return "it has left play"
    if attack.target is None:
        return "" if _reaches_hp(play, attack.attacker) else "a warrior now stands in its way"
    return "" if attack.target.id in play.table.warriors else "its target has left play"


class Toll:
    """What a damage step costs, gathered before any of it is paid. Each entry has its cause."""

    def __init__(self) -> None:
        self.damage: list[tuple[int, str, str, EventPosition]] = []
        self.deaths: dict[Card, tuple[str, EventPosition]] = {}
        self.victors: dict[Card, EventPosition] = {}

    def strike(self, play: Play, attacker: Card, cause: EventPosition) -> None:
        atk = play.table.figures[attacker.id]["atk"]
        at = play.emit(events.DirectAttackLanded(attacker, opponent_of(attacker.seat), atk), "FC-34", cause)
        self.damage.append((atk.value, f"to {attacker.name}'s direct attack", "FC-Q11", at))

    def battle(self, play: Play, attack: Attack, target: Card, cause: EventPosition) -> None:
        attacker, by_atk = attack.attacker, play.options.combat == "atk_vs_def"
        own, defense = play.table.figures[attacker.id], play.table.figures[target.id]["def"]
        outcome = _outcome(play, attacker, target)
        compared = (own["atk"],) if by_atk else (own["atk"], own["def"])
        fought = events.BattleFought(
            card=attacker, target=target, attacking=compared, defending=defense, outcome=str(outcome)
        )
        at = play.emit(fought, "FC-40" if by_atk else "FC-Q8", cause)
        self.damage.append((outcome.damage, f"in battle ({own['atk'].value} ATK - {defense.value} DEF)", "FC-41", at))
        if outcome.attacker_dies:
            self.deaths[attacker] = "FC-Q9" if outcome.tied else "FC-Q10" if attack.hopeless else "FC-44", at
        if outcome.target_dies:
            self.deaths.setdefault(target, ("FC-Q9" if outcome.tied else "FC-42", at))
        if outcome.attacker_dies != outcome.target_dies:
            self.victors.setdefault(target if outcome.attacker_dies else attacker, at)

    def pay(self, play: Play) -> None:
        table, defender, fatal = play.table, opponent_of(play.table.active), NO_EVENT
        for amount, reason, rule, cause in self.damage:
            if amount:
                at = lose_hp(play, defender, amount, reason, rule, cause)
                fatal = fatal or (NO_EVENT if table.hp[defender] else at)
        abilities: list[Step] = []
        for warrior, cause in self.victors.items():
            abilities += triggers(play, (warrior,), "it_wins_a_battle", cause)
        for warrior, (rule, cause) in self.deaths.items():
            last_words = triggers(play, (warrior,), "it_is_destroyed")
            for equip in list(table.warriors[warrior.id].equips):
                burn(play, events.CardDestroyed, equip, "FC-47", cause=cause)
            abilities += caused_by(burn(play, events.CardDestroyed, warrior, rule, cause=cause), last_words)
        if self.deaths:
            refresh(play)
        check_hp(play, fatal)
        play.then(*abilities)


class DealDamage(Step, frozen=True):
    """`declared` maps each attacker's id to the position of its declaration."""

    declared: dict[CardId, EventPosition]

    def run(self, play: Play) -> None:
        play.lead(events.StepBegan("damage"), "FC-16")
        toll = Toll()
        for attack in list(play.table.attacks):
            cause = self.declared[attack.attacker.id]
            if reason := _lapse(play, attack):
                play.emit(events.AttackFailed(attack.attacker, reason), "FC-Q13", cause)
            elif attack.target is None:
                toll.strike(play, attack.attacker, cause)
            else:
                toll.battle(play, attack, attack.target, cause)
        toll.pay(play)
