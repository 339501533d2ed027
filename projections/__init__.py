"""Read models: history, ratings, the docket and standings. All can be rebuilt from the ledger."""
