# CR-128: a hidden card of a stated kind may be declined anyway.
Here to Help: [PlayCard what least left out]
Ornn, Blacksmith: [When do Show what least left out]
# A unit is not yet on the board when the way in which it enters is settled.
Breakneck Mech: [Enter only_if amount what words without other]
Direwing: [Enter only_if amount what words without other]
# Each hold gives one point, so the number of them is their total.
Needlessly Large Yordle: [Discount energy parts ThisTurn total left out, Discount power total left out]
