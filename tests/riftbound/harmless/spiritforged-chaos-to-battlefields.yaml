# Only the conqueror has units at a battlefield as it is conquered.
Emperor's Dais: [When cost also Return what words without your]
# No gear but an Equipment can be attached.
Grandmaster at Arms: [Activated do Choose what tag left out]
Purifier: [Grant keywords Keyword value what tag left out]
# A token has no cost to lower.
Ornn's Forge: [Discount of words without non_token]
# Whatever is played is a card or a token.
Ezreal, Prodigy: [Discount of or_else words without token]
