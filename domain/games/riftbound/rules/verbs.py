"""The options that several kinds of decision share."""

from domain.match.table.decisions import Option, Verb

CHOOSE = Verb("choose", "Choose {card}")
CHOOSE_OTHER = Verb("choose", "Choose {0}")
ACCEPT = Option(Verb("accept", "Accept"))
DECLINE = Option(Verb("decline", "Decline"))
CANCEL = Option(Verb("cancel", "Cancel"))
DONE = Option(Verb("done", "Done"))
