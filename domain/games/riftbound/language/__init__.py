"""The words in which a card's behaviour is written. They are data, and hold no rule."""
