"""Times as people type them."""

import re
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date

from tgmafia.features.schedule.typed_times import read_time
from tgmafia.hosting.denied import Denied
from tgmafia.texts import LANGUAGES, Words

ZONE = "Europe/Berlin"
WEDNESDAY_AFTERNOON = datetime(2030, 1, 9, 15, 10, tzinfo=ZoneInfo(ZONE)).timestamp()

# By the day and time that each means.
MEANINGS = {
    "09.01 21:00": "21:00|21.00|21-00|21 00|2100|21|21h|21ч|9pm|9 PM|9 p.m.|9:00pm|at 21:00!|@21:00|２１：００|21:00:00"
    "|tonight at 9|this evening at nine|today at 9|wed 21:00|в 21|в 9 вечера|в девять вечера|Сегодня, в 21 час"
    "|в 21 ч.|9 o'clock in the evening|21:00.|21–00|once at 21:00",
    "09.01 21:30": "21:30|21h30|9.30pm|21ч30|в 21 час 30 минут|9:30 вечера|930pm|half past nine pm"
    "|полдесятого вечера|в пол-десятого вечера|21:30-23:00|today 9:30",
    "09.01 20:45": "quarter to 9 pm|без четверти девять вечера",
    "10.01 12:30": "полпервого|half past 12",
    "15.01 20:00": "on the 15th at 8pm|15-го в 20:00|15 числа в 20|in 6 days at 8pm|через шесть дней в 20:00",
    "03.02 20:00": "3rd 20:00",
    "10.01 09:30": "09:30|9:30am|завтра 09.30|в половине десятого утра|tomorrow morning at 9:30|0930",
    "10.01 00:00": "midnight|24:00|00:00|12am|в полночь|в 12 ночи|tonight at 12",
    "10.01 01:00": "tonight at 1|в час ночи|1am|01",
    "10.01 12:00": "noon|12pm|12|завтра в полдень|в 12 дня",
    "10.01 12:10": "12.10",
    "11.01 20:00": "friday 20:00|Fri, 8pm|8pm on Friday|this friday at 20|пт 20:00|пт. 20.00|в пятницу в 8 вечера"
    "|послезавтра в 20|day after tomorrow 8pm|11.01 20:00|20:00 11.01|11.01 20.00|20.00 11.01|11.01.2030 20:00"
    "|11.01.30 в 20|2030-01-11 20:00|2030-01-11T20:00|11 jan 20:00|January 11th at 8pm|11th of January, 8pm"
    "|11 января в 20:00|11 янв. 20:00|11 января 2030 года в 20:00|fri 11.01 20:00|friday night at 8|Jan 11 2000"
    "|let's play friday around 8pm 🎉|fri 8-9pm|давайте в пятницу часов в 8 вечера|friday 8ish pm|<пт 20:00>",
    "12.01 00:00": "friday midnight|пт 24:00",
    "16.01 14:00": "wednesday 14:00|next wednesday 2pm|в среду в 2 дня|через неделю в 14:00|in a week at 2pm",
    "18.01 20:00": "next week friday 20:00|на следующей неделе в пятницу в 20|1/18 8pm|18/1 20:00",
    "09.01 15:40": "in 30 minutes|in half an hour|in 30|через полчаса|через 30 мин",
    "09.01 16:10": "in an hour|in 1h|через час",
    "09.01 17:10": "через пару часов|in a couple of hours",
    "09.01 17:40": "in 2 hours and 30 min|in 2.5h|через два часа 30 минут",
}


def read(typed, language="en"):
    return read_time(typed, WEDNESDAY_AFTERNOON, ZONE, Words(language))


def starts(typed, language="en"):
    try:
        return [f"{start:%d.%m %H:%M}" for start in read(typed, language).starts]
    except Denied as refusal:
        return refusal.key


@pytest.mark.parametrize("meant", MEANINGS)
def test_each_spelling_has_its_one_meaning(meant):
    spellings = MEANINGS[meant].split("|")
    assert {typed: found for typed in spellings if (found := starts(typed)) != [meant]} == {}
    assert not any(read(typed).is_weekly for typed in spellings)


@pytest.mark.parametrize(
    "typed",
    [
        *("every Friday 21:00", "fridays at 9pm", "fri 21:00 weekly", "21:00 each friday", "every week on fri at 21"),
        *("каждую пятницу в 21", "по пятницам в 9 вечера", "еженедельно пт 21:00"),
    ],
)
def test_a_weekly_game(typed):
    assert (starts(typed), read(typed).is_weekly) == (["11.01 21:00"], True)


@pytest.mark.parametrize(
    ("typed", "zone", "meant"),
    [
        ("21:00 МСК", "Europe/Moscow", "09.01 21:00"),
        ("в 17 по Москве", "Europe/Moscow", "10.01 17:00"),
        ("в 21 по московскому времени", "Europe/Moscow", "09.01 21:00"),
        ("в 21:00 по Минску", "Europe/Minsk", "09.01 21:00"),
        ("9pm UTC+3", "Etc/GMT-3", "09.01 21:00"),
        ("9pm gmt-5", "Etc/GMT+5", "09.01 21:00"),
        ("10am New York time", "America/New_York", "09.01 10:00"),
        ("21:00 Asia/Tokyo", "Asia/Tokyo", "10.01 21:00"),
    ],
)
def test_a_time_with_its_zone(typed, zone, meant):
    assert (read(typed).zone, read(typed).has_own_zone, starts(typed)) == (zone, True, [meant])


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("friday at 9", ["11.01 09:00", "11.01 21:00"]),
        ("friday 8:30", ["11.01 08:30", "11.01 20:30"]),
        ("03/04 20:00", ["04.03 20:00", "03.04 20:00"]),
        ("next friday 20:00", ["11.01 20:00", "18.01 20:00"]),
        ("friday", []),
    ],
)
def test_nothing_is_guessed(typed, meanings):
    assert starts(typed) == meanings


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("25:00", "no-such-time"),
        ("21:60", "no-such-time"),
        ("31.02 20:00", "no-such-date"),
        ("32nd 20:00", "no-such-date"),
        ("in some days at 8pm", "not-understood"),
        ("today 9am", "in-the-past"),
        ("01.01.2029 20:00", "in-the-past"),
        ("monday 11 jan 20:00", "wrong-weekday"),
        ("mon and fri 20:00", "one-day"),
        ("every day 20:00", "once-or-weekly"),
        ("soon", "not-understood"),
        ("20:00 21:00", "not-understood"),
        ("21:00 or so", "not-understood"),
        ("next month 20:00", "not-understood"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    assert starts(typed) == f"schedule-{cause}"


@pytest.mark.parametrize(
    ("language", "meant", "spellings"),
    [
        ("uk", "09.01 21:00", "сьогодні о 21|о 9-й вечора|о 21 годині|сьогодні ввечері о 9|о 21:00 за Києвом"),
        ("uk", "11.01 20:00", "у п'ятницю о 20|пʼятниця 20:00|пятниця 20:00|післязавтра о 8 вечора|11 січ. о 20:00"),
        ("uk", "13.01 20:00", "у неділю о 20|нд 20:00|через 4 дні о 20:00|13-го січня о 20:00"),
        ("uk", "09.01 17:10", "через 2 години|за 120 хв"),
        ("uz", "09.01 21:00", "bugun soat 21:00 da|21:00da|kechki 9 da|bugun kechqurun 9da|Toshkent vaqti bilan 21:00"),
        ("uz", "11.01 20:00", "juma kuni 20:00|jumada 20:00|11-yanvar 20:00|11-yanvarda soat 20 da|indinga 20:00"),
        ("uz", "09.01 17:10", "2 soatdan keyin|120 daqiqadan so'ng|2 soatdan soʻng"),
        ("es", "10.01 09:30", "mañana a las 9 y media de la mañana|manana 9:30 a.m.|el 10 a las 9:30 a. m."),
        ("es", "12.01 20:00", "el sábado a las 20|sabado 8 de la tarde|sáb. 20:00|el 12 de enero a las 20 horas"),
        ("es", "12.01 20:00", "el 12.01 a las 20:00|en 3 días a las 20|este sábado por la noche a las 8"),
        (
            "es",
            "09.01 21:00",
            "esta noche a las 9|hoy 21:00 hora de Madrid|21:00 Santo Domingo",
        ),
        ("es", "09.01 16:10", "en una hora|dentro de 60 minutos"),
        ("es", "schedule-once-or-weekly", "todos los días a las 20"),
        ("es", "schedule-not-understood", "pronto|a las 20 o a las 21|juma 20:00"),
        ("es", "15.01 21:00", "mar 21:00|mar. a las 21|21:00 mar|mar, 15 ene 21:00|martes a las nueve de la noche"),
        ("es", "20.03 21:00", "20 mar 21:00|el 20 de mar. a las 21|20-mar 21:00|mié, 20 mar 21:00"),
        ("es", "19.03 21:00", "mar, 19 mar 21:00"),
        ("es", "09.01 20:30", "hoy a las ocho y media de la noche"),
        ("es", "09.01 22:45", "a las once menos cuarto de la noche"),
        ("es", "16.01 13:00", "en una semana a la una de la tarde"),
        ("uk", "09.01 21:30", "о пів на десяту вечора"),
        ("uk", "11.01 21:00", "у п’ятницю о дев'ятій вечора|через два дні о 21"),
        ("uz", "09.01 20:30", "kechki sakkiz yarimda"),
        ("uz", "09.01 23:00", "bugun kechki soat o'n birda"),
        ("uz", "09.01 16:10", "bir soatdan keyin"),
        ("ru", "schedule-once-or-weekly", "каждый день в 20"),
        # With no texts at all, a language still has its calendar.
        ("de", "11.01 20:00", "Freitag 20:00|11 Januar 20:00"),
    ],
)
def test_the_groups_language_is_read(language, meant, spellings):
    right = (meant, [meant])
    assert {typed: found for typed in spellings.split("|") if (found := starts(typed, language)) not in right} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_reads_its_own_dates_and_examples(language):
    words = Words(language)
    for day in (date(2030, month, 20) for month in range(1, 13)):
        typed = format_date(day, words.plain("schedule-date-pattern"), words.locale)
        assert starts(f"{typed} 21:00", language) == [f"{day:%d.%m} 21:00"]

    def examples(key):
        shown = re.findall("<code>(?:/schedule )?(.*?)</code>", words(f"schedule-{key}", name=""))
        return [read(each, language) for each in shown]

    readings = [each for key in ("how", "not-understood", "once-or-weekly") for each in examples(key)]
    assert [len(each.starts) for each in readings] == [1] * 6
    assert [each.is_weekly for each in readings] == [False, True, False, False, True, True]
    assert [each.day for each in examples("no-such-date")] == [date(2030, 3, 8)]


@pytest.mark.parametrize(("typed", "quoted"), [("31 de febrero", "31 de febrero"), ("hoy a las 20 quizás", "quizás")])
def test_a_refusal_quotes_what_was_typed(typed, quoted):
    with pytest.raises(Denied) as refusal:
        read(typed, "es")
    assert refusal.value.arguments == {"name": quoted}
