"""The turn, combat, deck construction and the catalogue of clauses."""
