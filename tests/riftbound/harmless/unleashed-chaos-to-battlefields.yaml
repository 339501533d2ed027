# A unit does not see its own death as another's.
Vicious Snapjaws: [When of words without other]
# CR-128: a hidden card of a stated kind may be declined anyway.
Rift Herald: [When do Show what least left out]
# As a turn begins, only a battlefield's controller has units there.
Dusk Rose Lab: [When cost also Kill what words without your]
# The unit that pays is still there as the timing is tested, so Ambush itself makes the play a Reaction.
Stalking Wolf: [Permit timing left out]
