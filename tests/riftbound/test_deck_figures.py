from collections import Counter

from domain.games.riftbound.language.figures import load_figures

BY_NAME = {card.name: card for card in load_figures()}


def test_every_collector_number_of_the_six_sets_belongs_to_one_card():
    held = Counter(printing for card in load_figures() for printing in card.printings)
    sizes = {"OGN": 298, "OGS": 24, "SFD": 221, "UNL": 219, "VEN": 166, "RAD": 167}
    assert {held[f"{name}-{number:03}"] for name, size in sizes.items() for number in range(1, size + 1)} == {1}


def test_a_card_has_its_printed_figures():
    yasuo, blade = BY_NAME["Yasuo, Remorseful"], BY_NAME["Blade of the Ruined King"]
    assert (yasuo.supertype, yasuo.domains, yasuo.energy, yasuo.power, yasuo.might) == ("champion", ("calm",), 6, 2, 6)
    assert (blade.kind, blade.energy, blade.power, blade.might, blade.might_bonus) == ("gear", 3, 1, 0, 4)


def test_a_card_can_have_a_second_type():
    assert (BY_NAME["Patched Porobot"].kind, BY_NAME["Patched Porobot"].also_kind) == ("unit", "gear")
