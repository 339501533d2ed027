# No card waits for a gear to be killed, buffs an enemy, or stuns two enemies at once.
Acceptable Losses: [Kill by left out]
Mistfall: [When of words without friendly]
Radiant Dawn: [When once left out]
# CR-128: a hidden card of a stated kind may be declined anyway.
Baited Hook: [Activated do Banish what least left out]
Reinforce: [Banish what least left out]
# A unit neither watches itself enter nor sees its own death as another's.
Magma Wurm: [Enter of words without other]
Viktor, Leader: [When of words without other]
# The rules, or the rest of the card, leave nobody else whom it could mean.
Guerilla Warfare: [Lasting ability of words without your, Lasting ability cost left out]
Might of Demacia: [When by left out, When only_if amount what words without your]
Nine-Tailed Fox: [When of words without enemy]
Peak Guardian: [When do If then Buff what words without other, When do If then Buff what words without friendly]
Showstopper: [Move to route left out]
The Boss: [Instead of words without buffed]
The Grand Plaza: [When only_if amount what words without your]
# An open state leaves no controlled battlefield unoccupied, and a unit can go to one of your own anyway.
Deadbloom Predator: [Permit to words without occupied, Permit to words without enemy]
