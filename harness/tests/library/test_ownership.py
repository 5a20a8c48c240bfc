"""A saved case belongs to its property, wherever that moves, and is never skipped in silence."""

import random
import shutil
from pathlib import Path

import pytest
from conftest import ROOT
from frameworks import FRAMEWORKS, only, started

NO_SEARCH = "max_success=0"
SEARCH = "max_success=3000"
TESTS = "one", "two", "parts"


def files_in(corpus="corpus"):
    return set(Path(corpus).rglob("*.json"))


def edited(places, dice):
    """Adds, removes or moves a property, a section or a parameter."""
    places = {name: list(sites) for name, sites in places.items()}
    source, target = places[dice.choice(sorted(places))], places[dice.choice(sorted(places))]
    kind = dice.choice(["add", "remove", "move", "swap", "parts"])
    if kind == "add":
        target.insert(dice.randint(0, len(target)), dice.choice("abcdefg"))
    elif kind == "parts":
        names = [name for name in ("p1", "p2", "p3") if dice.random() < 0.8]
        dice.shuffle(names)
        places = {name: places.get(name, []) for name in ["one", "two", *names]}
    elif source:
        site = source.pop(dice.randrange(len(source)))
        if kind != "remove":
            into = source if kind == "swap" else target
            into.insert(dice.randint(0, len(into)), site)
    return {name: "".join(sites) for name, sites in places.items()}


def said_with(program, places, *arguments, params=NO_SEARCH):
    parts = "".join(name[1] for name in places if name[0] == "p")
    if program == "gtest" and not arguments:
        arguments = only(program, *TESTS)
    return started(program, *arguments, params=params, FIXED="1", PARTS=parts, **places)


@pytest.mark.parametrize("program", FRAMEWORKS)
def test_after_200_random_edits_each_saved_failure_is_caught_or_reported(program):
    first = {"one": "abe", "two": "dc", "p1": "f", "p2": ""}
    saved = []
    for place, sites in first.items():
        for count, site in enumerate(sites, 1):
            before = files_in()
            said_with(program, {**dict.fromkeys(first, ""), place: sites[:count]}, params=SEARCH)
            [file] = files_in() - before
            saved.append((file, place, site))
    dice = random.Random(1)
    caught = reported = 0
    places = first
    for number in range(200):
        places = edited(first if number % 4 == 0 else places, dice)
        chosen = dice.choice([None, None, *TESTS])
        _, said = said_with(program, places, *(only(program, chosen) if chosen else []))
        for file, place, site in saved:
            test = "parts" if place[0] == "p" else place
            # Only GoogleTest can tell what a filter has left out from what is gone.
            is_seen = chosen is None or (
                chosen == test and (program == "gtest" or places.get(place))
            )
            if site in places.get(place, "") and chosen in (None, test):
                assert f"site {site} is caught" in said, (places, chosen, said)
                caught += 1
            elif is_seen:
                assert str(file) in said or f"{file.parent} belongs to no test" in said, (
                    file,
                    places,
                    chosen,
                    said,
                )
                reported += 1
        assert "site g" not in said, (places, said)
    assert caught > 400 and reported > 50 and files_in() == {file for file, _, _ in saved}


@pytest.mark.parametrize("program", FRAMEWORKS)
def test_a_new_property_is_not_blamed_for_the_case_of_the_one_after_it(program):
    said_with(program, {"one": "f"}, params=SEARCH)
    for sites in "gf", "df":
        _, said = said_with(program, {"one": sites})
        assert (
            said.count("on a saved case") == 1
            and "stale" not in said
            and "crosscheck: " not in said
        )


@pytest.mark.parametrize("program", FRAMEWORKS)
def test_a_loop_may_gain_a_value_in_front(program):
    said_with(program, {"one": "H"}, params=SEARCH)
    _, said = said_with(program, {"one": "hH"})
    assert "site H is caught" in said and "site g" not in said


@pytest.mark.parametrize("program", FRAMEWORKS)
def test_a_case_that_fits_nothing_in_its_place_fails_the_run(program):
    said_with(program, {"one": "d"}, params=SEARCH)
    status, said = said_with(program, {"one": "a"})
    assert status == 1 and "is stale" in said


@pytest.mark.parametrize(
    ("program", "folder"),
    [
        ("gtest", "parts_Parts.Runs=p2+c"),
        ("catch2", "parts@p2+c"),
        ("catch2_3", "parts@p2+c"),
        ("doctest", "parts@p2+c"),
    ],
)
def test_a_folder_is_named_after_what_the_user_wrote(program, folder):
    said_with(program, {"p1": "", "p2": "c"}, params=SEARCH)
    assert [path.name for path in Path("corpus").iterdir()] == [folder]


def test_tests_of_one_name_in_two_suites_keep_apart():
    started("doctest", "-tc=one", params=SEARCH, one="d", other="g")
    assert started("doctest", "-ts=other", one="d", other="g")[0] == 0
    started("doctest", "-ts=other", params=SEARCH, other="a")
    assert sorted(path.name for path in Path("corpus").iterdir()) == ["one", "other.one"]


def test_the_corpus_is_where_the_program_started():
    started("gtest", "--gtest_filter=Scratch.*", params=SEARCH)
    assert "on a saved case" in started("gtest", "--gtest_filter=Scratch.*", params=NO_SEARCH)[1]


@pytest.mark.parametrize("program", ["gtest", "doctest"])
@pytest.mark.parametrize(
    "places",
    [
        {"one": "ad", "p1": "b", "p2": "f"},
        {"one": "gda", "p3": "d", "p2": "f", "p1": "b"},
    ],
)
def test_folders_that_went_by_position_still_open(program, places):
    shutil.copytree(ROOT / "harness/tests/data/corpora/draws-3-positions" / program, "corpus")
    before = {file: file.read_bytes() for file in files_in()}
    _, said = said_with(program, places)
    assert all(f"site {site} is caught" in said for site in "adbf") and "site g" not in said
    assert {file: file.read_bytes() for file in files_in()} == before


def test_saved_draws_of_format_4_still_open():
    corpus = str(ROOT / "harness/tests/data/corpora/draws-4")
    settings = {"PARTS": "1", "one": "ace", "p1": "d", "CROSSCHECK_CORPUS": corpus}
    _, said = started("gtest", *only("gtest", "one", "parts"), params=NO_SEARCH, **settings)
    assert all(f"site {site} is caught" in said for site in "aced") and "crosscheck: " not in said
