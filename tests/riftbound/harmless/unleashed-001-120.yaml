# CR-128: a hidden card of a stated kind may be declined anyway.
Double Trouble: [Show what least left out]
Fate Weaver: [When do Show what least left out]
Ivern, Nurturer: [When do Show what least left out]
# A unit does not see its own death as another's.
Spectral Centaur: [When of words without other]
# Ambush already reaches a battlefield with your units, and one with a teammate's is closed to you.
Rengar, Trophy Hunter: [Permit to where amount what words without enemy]
