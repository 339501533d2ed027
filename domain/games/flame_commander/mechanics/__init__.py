"""The basic changes and look-ups that both cards and turns use."""
