from tgmafia.telegram.keyboards import Button, fitted_rows


def test_short_labels_share_a_row_and_those_that_a_phone_would_cut_do_not():
    labels = ["Коп", "Соблазнительница", "Телохранитель", "👂 Подслушать", "Доктор"]
    for in_group, places in ((False, [[0, 2], [1], [3, 4]]), (True, [[0, 4], [1], [2], [3]])):
        rows = fitted_rows(list(map(Button, labels)), in_group=in_group)
        assert [[labels.index(each.text) for each in row] for row in rows] == places
