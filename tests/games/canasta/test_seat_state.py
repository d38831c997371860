import stolik


def test_a_view_names_the_wild_cards():
    state = stolik.new_game("canasta", players=2, seed=1).view(1).state()
    assert state["wild_cards"] == ["2C", "2D", "2H", "2S", "JK"]
