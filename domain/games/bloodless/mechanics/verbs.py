"""What a player can choose to do."""

from domain.match.table.decisions import Option, Verb

NAME = Verb("name", "Name {0}")
CALL = Verb("call", "Call {0} into {1}")
DECLINE = Verb("decline", "Decline to call")
DRAW = Verb("draw", "Draw a {0}")
PLAY = Verb("play", "Play {card} in {0}", "Play {card}")
REMOVE = Verb("remove", "Remove {card} from {0}")
SLIDE = Verb("slide", "Slide {card} to {0}", "Slide {card}")
USE = Verb("use", "Use {card}: {0}")
USE_ON = Verb("use", "Use {card}: {0} on {1} in {2} of {3}")
TARGET = Verb("target", "Target {0} in {1} of {2}")
END = Option(Verb("end", "End the turn"))
