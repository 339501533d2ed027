# CR-128: a hidden card of a stated kind may be declined anyway.
"Command: Attack": [Modes ways Way do Show what least left out]
Trifarian Captain: [When do Show what least left out]
Battle Preparations: [Meanwhile do Show what least left out]
Gutter Guardian: [Meanwhile do Show what least left out]
Incorrigible Construct: [Meanwhile do Show what least left out]
Primordial Roar: [Meanwhile do Show what least left out]
Rousing Display: [Meanwhile do Show what least left out]
The Empyrean: [Meanwhile do Show what least left out]
Transpositionist: [Activated do PlayCard what least left out]
# It has left the board by the time that its Deathknell resolves.
Bomb: [When do Kill what words without other]
# No card exhausts three enemy units at once.
Seraphine, Inspiring: [When of words without friendly]
