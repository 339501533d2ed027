"""The judge's desk: disputes, cases, previews of a ruling, and scenarios."""
