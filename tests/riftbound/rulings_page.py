"""Writes docs/games/riftbound-rulings.md from the catalogue and the ruling library."""

from dataclasses import replace
from pathlib import Path

from msgspec import structs

from domain.games.riftbound.editions.options import CORE_RULES
from domain.games.riftbound.game import GAME
from domain.games.riftbound.rules.faq_clauses import FAQ_CLAUSES
from domain.match.core.catalogue import settings_of
from replays.scenarios.library import library
from replays.scenarios.running import run_take

PAGE = Path(__file__).parents[2] / "docs" / "games" / "riftbound-rulings.md"
# A preset or a date acts through the other options.
SETTINGS = [setting for setting in settings_of(GAME.options_type) if setting.name != "preset" and not setting.format]

HEAD = """# Riftbound's fifty rulings

Each ruling of the community FAQ, with the scenarios that prove it, the [options](riftbound.md#readings) that change
it, and its standing under Core Rules 1.5. `judgecall rulings riftbound` runs them all.

- **Stands**: the Core Rules give the same outcome.
- **Differs**: they give another, and `preset: core-1.5` plays it.
- **Superseded in part**: a detail lost to other rulings, miscounts or predates errata. A scenario marked † shows what
  happens instead.

`python -m tests.riftbound.rulings_page` writes this page, and a test keeps it true.

| Ruling | Scenarios | Options | Under Core Rules 1.5 |
|---|---|---|---|
"""


def faq_rulings(clause_id):
    return [
        ruling for ruling in library(GAME) if ruling.file.startswith("faq/") and clause_id in ruling.scenario.proves
    ]


def holds_under(scenario, take, options):
    terms = structs.replace(take.terms, options=take.terms.options | options)
    return run_take(scenario, replace(take, terms=terms), strict=True).failure is None


def _decides(setting, scenario):
    """Whether a take that is played under another value of the option fails under its default."""
    takes = [take for take in scenario.takes if take.terms.options[setting.name] != setting.default]
    return not all(holds_under(scenario, take, {setting.name: setting.default}) for take in takes)


def _link(ruling):
    mark = " †" * any(take.superseded for take in ruling.scenario.takes)
    return f"[{ruling.scenario.title}](../../domain/games/riftbound/rulings/{ruling.file}){mark}"


def _row(clause):
    rulings = faq_rulings(clause.id)
    takes = [take for ruling in rulings if ruling.scenario.proves[0] == clause.id for take in ruling.scenario.takes]
    readings = [setting for setting in SETTINGS if setting.rule.startswith("R")]
    options = [s.name for s in readings if s.rule == clause.id or any(_decides(s, r.scenario) for r in rulings)]
    standings = ["Differs"] * any(s.rule == clause.id and s.name in CORE_RULES for s in readings)
    standings += ["Superseded in part"] * any(take.superseded for take in takes)
    cells = (
        clause.id,
        "<br>".join(map(_link, rulings)),
        ", ".join(f"`{name}`" for name in options),
        f"**{'. '.join(standings or ['Stands'])}.** {clause.note}".strip(),
    )
    return f"| {' | '.join(cells)} |\n"


def page():
    return HEAD + "".join(map(_row, FAQ_CLAUSES))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
