from support import result


def test_the_average_rounds_up():
    assert result("rq encumbrance 13 --str 15 --con 10") == {"over": 0, "max": 13, "average": 13, "mov": 0, "skills": 0}


def test_strength_caps_the_load_and_each_point_over_hinders():
    found = result("rq encumbrance 15 --str 12 --con 16")
    assert found == {"over": 3, "max": 12, "average": 14, "mov": -3, "skills": -15}
