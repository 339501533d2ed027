"""The read models' tables. A match is known in them by `seq`, the ledger place of its first entry."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, MetaData, Table, Text

# Raise this with any change to these tables or to how they are filled: they are then rebuilt on opening.
LAYOUT = 6

HOUR = 3_600_000

metadata = MetaData()

progress = Table(
    "progress",
    metadata,
    Column("layout", Integer, primary_key=True, autoincrement=False),
    Column("place", BigInteger, nullable=False),
)
matches = Table(
    "matches",
    metadata,
    Column("seq", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False, unique=True),
    # Counts the matches from 1, in the order of `seq`, with no gaps.
    Column("number", Integer, nullable=False, unique=True),
    Column("game", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("best_of", Integer, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("visibility", Text, nullable=False),
    Column("tournament", Text),
    Column("creator", Text, nullable=False),
    Column("bots", Boolean, nullable=False),
    Column("as_of", Text),
    Column("card_set", Text, nullable=False),
    # The set's digest.
    Column("cards", Text, nullable=False),
    Column("by_invitation", Boolean, nullable=False),
    Column("origin", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("position", Integer, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("to_decide", Integer),
    Column("due", BigInteger),
    Column("finished_at", BigInteger),
    # The ledger place at which it first finished: ratings fold in this order, whatever is overturned later.
    Column("finished_seq", BigInteger),
    Column("outcome", Text),
    Column("ended_by", Text),
    Column("result", Text),
    Index("matches_by_game", "game", "seq"),
    Index("matches_by_tournament", "tournament", "seq"),
    Index("matches_by_creator", "creator", "status"),
    Index("matches_by_finish", "game", "mode", "finished_seq"),
    Index("matches_by_due", "due"),
)
# The numbers of the first and last match of each hour. An imported match lies far from the others of its hour.
hours = Table(
    "hours",
    metadata,
    Column("hour", BigInteger, primary_key=True, autoincrement=False),
    Column("first", BigInteger, nullable=False),
    Column("last", BigInteger, nullable=False),
)
seats = Table(
    "seats",
    metadata,
    Column("match", BigInteger, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("account", Text, nullable=False),
    Column("deck", Text, nullable=False),
    Column("archetype", Text, nullable=False),
    # Bits, over all its games: whether it went first or later, and each number of cards that it exchanged.
    Column("started", Integer, nullable=False),
    Column("mulligans", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("drew", Boolean, nullable=False),
    Index("seats_by_account", "account", "match"),
    Index("seats_by_deck", "deck", "match"),
    sqlite_with_rowid=False,
)
# A branch has a row of `matches` too, and no seats or happenings.
branches = Table(
    "branches",
    metadata,
    Column("match", BigInteger, primary_key=True, autoincrement=False),
    Column("parent", Text, nullable=False, index=True),
    Column("position", Integer, nullable=False),
    Column("owner", Text, nullable=False, index=True),
    Column("redealt", Boolean, nullable=False),
    Column("dealt_for", Integer),
    Column("shareable", Boolean, nullable=False),
)
invitations = Table(
    "invitations",
    metadata,
    Column("match", BigInteger, primary_key=True),
    Column("account", Text, primary_key=True),
)
deck_cards = Table(
    "deck_cards",
    metadata,
    Column("match", BigInteger, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("card", Text, primary_key=True),
    Column("seen", Integer, nullable=False),
    sqlite_with_rowid=False,
)
match_facts = Table(
    "match_facts",
    metadata,
    Column("match", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False),
    Column("facts", LargeBinary, nullable=False),
)
# The tallies of all finished matches, as `audience` may know them: 'anyone' or 'judges'.
totals = Table(
    "totals",
    metadata,
    *(Column(key, Text, primary_key=True) for key in ("game", "audience", "kind")),
    Column("bots", Boolean, primary_key=True),
    *(Column(key, Text, primary_key=True) for key in ("name", "detail")),
    *(Column(count, Integer, nullable=False) for count in ("played", "wins", "draws")),
    sqlite_with_rowid=False,
)
# `id` is the entry's ledger place and the item's number within it, so it survives a rebuild.
feed = Table(
    "feed",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False),
    Column("type", Text, nullable=False),
    Column("match", BigInteger, nullable=False),
    Column("position", Integer, nullable=False),
    Column("seat", Integer),
    Column("dispute", Integer),
    Column("at", BigInteger, nullable=False),
)
# One row for each card that an event names, or one with no card. `seen` is the card's mask.
happenings = Table(
    "happenings",
    metadata,
    Column("match", BigInteger, primary_key=True),
    Column("type", Text, primary_key=True),
    Column("card", Text, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("seen", Integer, nullable=False),
    Column("rewinds", Boolean, nullable=False),
    # Whose doing it was, or whose card's.
    Column("seat", Integer),
    Column("rule", Text, nullable=False),
    Column("rule_number", Text, nullable=False),
    sqlite_with_rowid=False,
)
facets = Table(
    "facets",
    metadata,
    Column("facet", Text, primary_key=True),
    Column("block", Integer, primary_key=True),
    Column("bits", LargeBinary, nullable=False),
)


def _rating_table(name: str, *extra: Column[int] | Index) -> Table:
    return Table(
        name,
        metadata,
        *(Column(key, Text, primary_key=True) for key in ("player", "game", "mode")),
        *(Column(figure, Double, nullable=False) for figure in ("mu", "sigma", "rating")),
        *(Column(count, Integer, nullable=False) for count in ("matches", "wins", "draws")),
        *extra,
    )


ratings = _rating_table("ratings", Index("ratings_by_rank", "game", "mode", "rating", "player"))
# A player's rating after each rated match.
rating_steps = _rating_table(
    "rating_steps",
    Column("finished_seq", BigInteger, primary_key=True),
    Column("match", BigInteger, nullable=False),
    Index("rating_steps_by_finish", "game", "mode", "finished_seq"),
)
# The ledger places of each leaderboard's last result, and of its last overturned one.
ladders = Table(
    "ladders",
    metadata,
    Column("game", Text, primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("changed", BigInteger, nullable=False),
    Column("recast", BigInteger, nullable=False),
)

disputes = Table(
    "disputes",
    metadata,
    Column("match", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seq", BigInteger, nullable=False, unique=True),
    Column("status", Text, nullable=False),
    Column("position", Integer, nullable=False),
    Column("opened_by", Text, nullable=False),
    Column("opened_at", BigInteger, nullable=False),
    Column("judge", Text),
    Column("referred", Boolean, nullable=False),
    Column("claim", Text, nullable=False),
    Column("reason", Text),
    Index("disputes_by_status", "status", "seq"),
)
# The rules and cards that a dispute is about, and the remedies that were ordered.
dispute_tags = Table(
    "dispute_tags",
    metadata,
    Column("match", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("value", Text, primary_key=True),
)
penalties = Table(
    "penalties",
    metadata,
    Column("match", BigInteger, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("dispute", Integer, nullable=False),
    Column("player", Text, nullable=False, index=True),
    Column("penalty", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("penalties_by_time", "at", "match", "position"),
)
# The calls at tournaments' tables. `seq` is the ledger place of the entry that holds the call.
calls = Table(
    "calls",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seq", BigInteger, nullable=False, index=True),
    Column("round", Integer),
    Column("table", Integer),
    Column("player", Text, index=True),
    Column("infraction", Text, nullable=False),
    Column("penalty", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)
# The ledger place of the last change to a result of each tournament's matches.
tournament_results = Table(
    "tournament_results",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("changed", BigInteger, nullable=False),
)
