"""The date, the deck rules, and each reading at which the FAQ and Core Rules 1.5 part ways. Defaults are the FAQ's."""

from typing import Annotated, Literal

from domain.match.core.catalogue import Options, dated, reading

CORE_RULES = {
    "second_arrival": "same_showdown",
    "equipment_returns": "as_it_was",
    "focus_stays": "after_any_trigger",
    "first_focus": "contester",
    "bystanders": "take_part",
    "victory": "at_cleanup",
    "lost_targets": "rest_resolves",
    "split_damage": "on_resolution",
    "hide_champion": True,
    "hidden_reach": "choices",
}


class RiftboundOptions(Options, frozen=True, kw_only=True):
    as_of: Annotated[
        str | None, dated("TR-DATE", "The day whose sets, bans, deck rules and readings apply, or today.")
    ] = None
    preset: Annotated[
        Literal["faq", "core-1.5"], reading("CR-PRESET", "Whose readings apply where no option says otherwise.")
    ] = "faq"
    second_arrival: Annotated[
        Literal["new_showdown", "same_showdown"],
        reading("R08", "Whether a combat waits for a running showdown to end, or takes it over."),
    ] = "new_showdown"
    equipment_returns: Annotated[
        Literal["ready", "as_it_was"], reading("R18", "How Equipment comes back when its wearer leaves.")
    ] = "ready"
    focus_stays: Annotated[
        Literal["after_initial_chain", "after_any_trigger", "never"],
        reading("R20", "After which chains focus does not move on."),
    ] = "after_initial_chain"
    focus_after_chain: Annotated[
        Literal["passes", "returns"], reading("R28", "Whether focus moves on, or back to whoever started the chain.")
    ] = "passes"
    first_focus: Annotated[
        Literal["turn_player", "contester"], reading("R29", "Who first has focus in a showdown without a combat.")
    ] = "turn_player"
    bystanders: Annotated[
        Literal["by_invitation", "take_part"], reading("R43", "Whether other players act in a combat of two.")
    ] = "by_invitation"
    victory: Annotated[
        Literal["at_once", "at_cleanup"], reading("R35", "When reaching the victory score wins the game.")
    ] = "at_once"
    lost_targets: Annotated[
        Literal["fizzles", "rest_resolves"],
        reading("R39", "Whether an item that has lost all its targets carries out its other instructions."),
    ] = "fizzles"
    split_damage: Annotated[
        Literal["on_playing", "on_resolution"], reading("R39", "When split damage is divided among its targets.")
    ] = "on_playing"
    hide_champion: Annotated[bool, reading("R44", "Whether a card can be hidden from the champion zone.")] = False
    initial_priority: Annotated[
        Literal["newest_item", "attacker"], reading("R48", "Who first has priority on a combat's initial chain.")
    ] = "newest_item"
    hidden_reach: Annotated[
        Literal["all_effects", "choices"],
        reading("R50", "What is confined to the battlefield when a card is played from facedown."),
    ] = "all_effects"
    float_power: Annotated[
        bool, reading("CR-FLOAT", "Whether runes can be recycled for power that no payment needs yet.")
    ] = False
    first_player: Annotated[Literal["random", "A", "B"], reading("CR-110", "Who takes the first turn.")] = "random"
    bans: Annotated[bool, reading("TR-BANS", "Whether the constructed ban list applies.")] = False
    sideboard: Annotated[int, reading("TR-601", "The most cards in a sideboard.", 0, 15, default=10)] = 8
    exactly_40: Annotated[bool, reading("TR-402", "Whether a main deck has exactly 40 cards, and not 40 or more.")] = (
        False
    )
    casual: Annotated[bool, reading("TR-BOXED", "Whether an unchanged boxed deck keeps its banned cards.")] = False
    card_pool: Annotated[
        str | None, dated("TR-DATE", "The day whose legal sets and ban list apply. With none, every set is legal.")
    ] = None
