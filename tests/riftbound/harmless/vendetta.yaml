# The Flow cost is the same as the printed one.
Dragon Form: [Permit cost left out]
Dredge Up: [Permit cost left out]
Onslaught: [Permit cost left out]
Perfect Execution: [Permit cost left out]
Up from the Deep: [Permit cost left out]
# CR-128: a hidden card of a stated kind may be declined anyway.
Wild Claw: [Banish what least left out]
# Gear that changes control is in its new controller's base by the next cleanup anyway.
Glowstone: [Activated do As do without Recall]
# A held battlefield has only its holder's units, and so has any battlefield while Empower can be used.
Risen Altar: [Discount of words without your]
Shen, Leader of the Kinkou Order: [When only_if left what words without your]
Shen, Scourge of Shadows: [When only_if left what words without your]
# Only Equipment can be attached.
Riven, Shattered: [When do Deal amount parts CountOf what tag left out]
# An opponent moves your unit only by a spell or an ability.
Jagged Cutlass: [Worn ability through left out]
