"""Looking back: history, leaderboards, proof, and bundles in and out."""
