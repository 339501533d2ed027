"""Three questions for a dataset. After `judgecall dataset riftbound data`, run: python questions.py data"""

import sys
from pathlib import Path

import duckdb

QUESTIONS = {
    "Does going first matter?": """
        SELECT went_first, count(*) AS games, round(avg(won::int), 3) AS win_rate
        FROM games WHERE went_first IS NOT NULL GROUP BY ALL ORDER BY went_first DESC
    """,
    "Which archetypes win the long games?": """
        SELECT archetype, count(*) AS games, round(avg(won::int), 3) AS win_rate
        FROM games WHERE turns >= (SELECT median(turns) FROM games) AND archetype IS NOT NULL
        GROUP BY ALL ORDER BY win_rate DESC, archetype LIMIT 5
    """,
    "Which cards do most for a deck when they are in the opening hand?": """
        SELECT card, count(*) FILTER (opening_hand > 0) AS games,
            round(avg(won::int) FILTER (opening_hand > 0) - avg(won::int) FILTER (opening_hand = 0), 3) AS gain
        FROM cards JOIN games USING (match, game_number, seat)
        GROUP BY card HAVING games >= 5 AND gain IS NOT NULL ORDER BY gain DESC, card LIMIT 5
    """,
}

for table in ("games", "cards"):
    parquet, csv = (Path(sys.argv[1], f"{table}.{suffix}") for suffix in ("parquet", "csv"))
    (duckdb.read_parquet(str(parquet)) if parquet.exists() else duckdb.read_csv(str(csv))).create_view(table)
for question, query in QUESTIONS.items():
    print(question, duckdb.sql(query), sep="\n")
