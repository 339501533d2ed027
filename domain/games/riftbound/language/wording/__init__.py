"""English for the vocabulary. A card's description is made from its data here, and never from its printed text."""
