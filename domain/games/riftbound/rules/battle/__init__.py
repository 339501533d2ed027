"""Fighting over battlefields: showdowns, combat and scoring."""
