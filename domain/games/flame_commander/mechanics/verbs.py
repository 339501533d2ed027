"""What a player can choose to do."""

from domain.match.table.decisions import Option, Verb

ROLL = Verb("roll", "Roll the {0}")
PLAY = Verb("play", "Play {card}")
PLACE = Verb("place", "Place {card} face down in the {0}", "Place {card} face down")
ACTIVATE = Verb("activate", "Activate {card}")
ACTIVATE_FACE_DOWN = Verb("activate", "Activate face-down {card}")
ACTIVATE_AGAIN = Verb("activate", "Activate returned {card}")
ATTACK = Verb("attack", "Attack {0} with {card}")
USE = Verb("use", "Use {card}")
SACRIFICE = Verb("sacrifice", "Sacrifice {card}")

DRAW = Option(Verb("draw", "Draw up to seven cards"))
SKIP = Option(Verb("skip", "Skip this roll"))
FINISH = Option(Verb("finish", "Finish declaring attacks"))
END = Option(Verb("end", "End the turn"))
PASS = Option(Verb("pass", "Pass"))
