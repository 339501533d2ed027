from domain.games.riftbound.rules.faq_clauses import FAQ_CLAUSES


def test_the_catalogue_has_the_fifty_rulings_in_order():
    assert [clause.id for clause in FAQ_CLAUSES] == [f"R{number:02}" for number in range(1, 51)]


def test_each_of_the_nine_contradictions_says_what_lost():
    lost = {clause.id for clause in FAQ_CLAUSES if " lost " in clause.note.replace(",", " ").replace(".", " ")}
    assert lost >= {"R07", "R19", "R20", "R21", "R28", "R34", "R37", "R43", "R48"}
