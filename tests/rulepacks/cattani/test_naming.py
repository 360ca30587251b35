import pytest

from rulepacks.cattani import PACK
from tgmafia.engine import Order
from tgmafia.testing import Table


def is_refused(name, phrase, bystander="bob"):
    game = Table(PACK, maniac="maniac", **{name: "citizen", bystander: "citizen"}).game
    return PACK.objection(game, Order(1, "kill", (2,), phrase)) == "names_target"


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Аня", "Ани, Ане, аню, АНЕЙ"),
        ("Маша", "Маши, Маше, Машу, Машей"),
        ("Ольга", "Ольги, Ольгой"),
        ("Мария", "Марии, Марию, Марией"),
        ("Илья", "Ильи, Ильёй"),
        ("Иван", "Ивана, Ивану, Иваном, Иване"),
        ("Сергей", "Сергея, Сергеем"),
        ("Юрий", "Юрия, Юрии"),
        ("Игорь", "Игоря, Игорем"),
        ("Любовь", "Любови, Любовью"),
        ("Павел", "Павла, Павлом"),
        ("Лев", "Льва, Львом"),
        ("Санёк", "Санька"),
        ("Люба", "Любу, Любой"),
        ("Пётр Ильич", "Петр Ильич, Петра Ильича, Петром Ильичом"),
        ("Анна Белая", "Анну Белую"),
        ("Иван Петров", "Иваном Петровым"),
        ("Bob Lee", "Bob Lee's, Bob Lee\u2019s, Bob Lee\u02bcs"),
        ("Max", "Maxу, Max'а"),
    ],
)
def test_a_name_is_refused_in_every_case(name, forms):
    assert [form for form in forms.split(", ") if not is_refused(name, f"Привет от {form}!")] == []


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("Аня", "Баню топят, они анонимы"),
        ("Маша", "Машина подана"),
        ("Вера", "Не верю, проверь"),
        ("Люба", "Любой ценой, в любой час"),
        ("Том", "Быть тому"),
        ("Ида", "Иду на вы"),
        ("Тёма", "Тема закрыта"),
        ("Лев", "Левой, левой"),
        ("Я", "Ей и ею"),
        ("Hi", "His time is up"),
    ],
)
def test_an_innocent_word_passes(name, phrase):
    assert not is_refused(name, phrase)


def test_a_form_that_is_another_players_name_passes():
    assert is_refused("Ян", "Яна не жаль")
    assert not is_refused("Ян", "Яна следующая", bystander="Яна")
