"""What can happen, as the things that abilities wait for, replace and remember."""

from typing import Literal

# What a triggered ability waits for. A unit `conquers`, `holds`, `attacks`, `defends` or `wins` a combat, and the
# battlefield is `conquered`, `held`, `attacked`, `defended` or `won`, by a player.
Moment = Literal[
    # `activated` befalls the card whose activated ability has resolved.
    "played", "played_from_facedown", "activated", "hidden", "targeted", "targeted_by_spell",
    # `killed` has a killer to credit; `deathknell` is a card's own death, as the keyword.
    "dies", "deathknell", "killed", "killed_by_spell", "leaves", "returned", "banished",
    # `recycled` is of main deck cards, and does not say which.
    "drawn", "discarded", "burned", "revealed", "recycled", "rune_recycled",
    # `equipped` befalls the unit and `attached` the gear. A unit `grows` when its might rises, for any reason.
    "moves", "stunned", "readied", "exhausted", "buffed", "buff_spent", "damaged", "empowered", "equipped",
    "attached", "grows", "might_reduced",
    "attacks", "defends", "wins", "conquers", "holds", "attacked", "defended", "won", "conquered", "held",
    # The first two befall the battlefield, and the last each unit that was in the combat.
    "showdown_begins", "combat_begins", "combat_ends",
    # `turn_begins` is the start of the beginning phase.
    "turn_begins", "main_begins", "turn_ends",
]  # fmt: skip

# What is remembered for the rest of the turn. A card counts as `played` once it is finalized, and its amount is the
# energy spent on it. The last three are a player's and have only an amount.
Deed = Literal[
    "played", "activated", "targeted", "dies", "drawn", "discarded", "moves", "damaged", "attached", "wins",
    "conquers", "holds", "conquered", "held", "gained_xp", "spent_power", "points_from_holding",
]  # fmt: skip

# What a replacement effect can replace. The first five befall cards; the others befall the player who does them.
# `scores` is gaining the point for conquering or holding, and `reveals` is revealing cards from a deck.
Replaceable = Literal[
    "dies", "stunned", "might_reduced", "returned", "token_played", "scores", "channels", "reveals", "draw_phase"
]  # fmt: skip
