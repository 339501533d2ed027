"""Looking back on a match: frames, narration, explanations, bundles and scenarios."""
